import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadPack, type Pack, type Proof } from '../src/index.ts';

/** Reference levels are other people's work, so they lie outside the repository. */
const FOLDER = resolve(process.env['MIAU_CASES'] ?? '../shared/cases');

export const SOLVED_SETS = ['tier-1', 'tier-2', 'tier-3', 'probes', 'keke', 'corrections', 'editor-words'];

export function casesFile(name: string): string {
  const file = resolve(FOLDER, `${name}.json`);
  if (!existsSync(file)) {
    console.error(`${file} does not exist. Set MIAU_CASES to the folder of reference levels.`);
    process.exit(2);
  }
  return file;
}

export function loadFile(file: string): Promise<Pack> {
  return loadPack(readFileSync(file, 'utf8'), file);
}

export function loadCases(name: string): Promise<Pack> {
  return loadFile(casesFile(name));
}

export function bundledFiles(): string[] {
  return readdirSync('packs').flatMap((name) => (name.endsWith('.cjs') ? [`packs/${name}`] : []));
}

export async function bundledProofs(): Promise<Proof[]> {
  const packs = await Promise.all(bundledFiles().map(loadFile));
  return packs.flatMap(({ proofs }) => proofs);
}
