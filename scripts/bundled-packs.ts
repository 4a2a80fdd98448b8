import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { loadPack } from '../src/pack/load-pack.ts';
import type { Pack } from '../src/pack/types.ts';

const FOLDER = join(import.meta.dirname, '..', 'packs');
const MODULE = 'virtual:bundled-packs';

/** The chooser's order. Any other pack follows these, by file name. */
const ORDER = ['core', 'basic', 'word-lab', 'fenn'];

function rank(pack: Pack): number {
  return ORDER.includes(pack.id) ? ORDER.indexOf(pack.id) : ORDER.length;
}

/** Evaluates `packs/` as any mod is evaluated, so that the page needs no sandbox to play them. */
export async function loadBundledPacks(): Promise<Pack[]> {
  const files = (await readdir(FOLDER)).filter((name) => name.endsWith('.cjs')).sort();
  const packs: Pack[] = [];
  for (const file of files) {
    packs.push(await loadPack(await readFile(join(FOLDER, file), 'utf8'), `packs/${file}`));
  }
  return packs.sort((a, b) => rank(a) - rank(b));
}

export function bundledPacks(packs: readonly Pack[]): Plugin {
  return {
    name: 'miau:bundled-packs',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(packs)};` : null),
  };
}
