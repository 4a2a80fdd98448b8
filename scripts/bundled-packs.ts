import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { loadPack } from '../src/pack/load-pack.ts';
import type { Pack } from '../src/pack/types.ts';
import type { Opening, OutlineColumns } from '../src/web/platform/shelf/shelf.ts';
import { outlineOf, type ProofOutline } from '../src/campaign/outline.ts';
import { placeNameOf } from '../src/pack/places/built-in.ts';
import { foldPack } from '../src/save/make-installed-pack.ts';
import { BUILT_IN_PALETTE } from '../src/pack/palette.ts';
import { paletteInUse } from '../src/save/palette-in-use.ts';
import { isSame } from '../src/save/record.ts';

const FOLDER = join(import.meta.dirname, '..', 'packs');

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

function columnsOf(outlines: readonly ProofOutline[]): OutlineColumns {
  return [outlines.map(({ id }) => id).join(' '), outlines.map(({ board }) => board).join(' ')];
}

export function openingOf(pack: Pack, index: number): Opening {
  const [whole] = pack.proofs;
  const { id, title, level, place, mapPlace } = whole;
  const isPlayable = index === 0;
  const first = isPlayable ? whole : { id, title, level, place, mapPlace, hints: [] };
  const inUse = paletteInUse(pack.palette, [first]);
  // The glossary's examples draw the built-in nouns as the pack does.
  const entries = Object.entries(pack.palette).filter(([noun, entry]) =>
    noun in BUILT_IN_PALETTE ? !isSame(entry, BUILT_IN_PALETTE[noun]) : noun in inUse,
  );
  const { hasEnding, proofs, maps, places = {}, ...about } = outlineOf(pack);
  const shown = new Set([placeNameOf(pack), placeNameOf(pack, first)]);
  const cover = foldPack({
    ...about,
    places: Object.fromEntries(Object.entries(places).filter(([name]) => shown.has(name))),
    palette: Object.fromEntries(entries),
    proofs: [first],
  });
  return { cover, isPlayable, hasEnding, proofs: columnsOf(proofs), maps: maps && columnsOf(maps) };
}

/** Only the openings are in the first load, so a further proof adds only its id and fingerprint. */
export function bundledPacks(packs: readonly Pack[]): Plugin {
  const modules = new Map<string, unknown>([
    ['\0virtual:bundled-packs', packs.map(foldPack)],
    ['\0virtual:pack-openings', packs.map(openingOf)],
  ]);
  return {
    name: 'miau:bundled-packs',
    resolveId: (id) => (modules.has(`\0${id}`) ? `\0${id}` : null),
    load: (id) => (modules.has(id) ? `export default ${JSON.stringify(modules.get(id))};` : null),
  };
}
