import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadPack, type Pack } from '../src/index.ts';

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

export function loadCases(name: string): Promise<Pack> {
  const file = casesFile(name);
  return loadPack(readFileSync(file, 'utf8'), file);
}
