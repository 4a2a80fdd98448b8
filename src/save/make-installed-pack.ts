import type { Glossary, Level } from '../engine/index.ts';
import type { Pack, Proof } from '../pack/types.ts';
import { everyBoard } from '../pack/world/ways.ts';
import { fingerprint } from './fingerprint.ts';
import type { FoldedBoard, FoldedLevel, FoldedPack } from './folded-pack.ts';
import { type InstalledPack, type PackFile, withFoldedPack } from './installed-pack.ts';
import { isSame } from './record.ts';

/** Up to this, a pack is read quickly as it is, and stays in the format that every release can read. */
const MOST_UNFOLDED_PIECES = 10_000;

function foldLevel({ pieces, nouns, words, ...rest }: Level, glossary: Glossary): string {
  const indexes = new Map<string, number>();
  const kinds: FoldedLevel[1] = [];
  const kindOf = pieces.map(({ x: _x, y: _y, ...kind }) => {
    const key = kind.icon || kind.path ? JSON.stringify(kind) : `${kind.name} ${kind.type} ${kind.heading}`;
    if (!indexes.has(key)) indexes.set(key, kinds.push(kind) - 1);
    return indexes.get(key)!;
  });
  const numbers = pieces.map(({ x, y }, at) => (y * rest.width + x) * kinds.length + kindOf[at]);
  const own = !isSame({ nouns, words }, glossary) && { nouns, words };
  return JSON.stringify([{ ...rest, ...own }, kinds, numbers] satisfies FoldedLevel);
}

export function foldPack(pack: Pack): FoldedPack {
  const { proofs, maps, ...about } = pack;
  const { nouns, words } = everyBoard(pack)[0].level;
  const glossary = { nouns, ...(words && { words }) };
  const fold = (board: Proof): FoldedBoard => ({ ...board, level: foldLevel(board.level, glossary) });
  return { ...about, glossary, proofs: proofs.map(fold), ...(maps && { maps: maps.map(fold) }) };
}

export function makeInstalledPack({ file, source, pack }: PackFile): InstalledPack {
  const pieces = everyBoard(pack).reduce((sum, { level }) => sum + level.pieces.length, 0);
  if (pieces <= MOST_UNFOLDED_PIECES) return { format: 1, file, source, pack, checksum: fingerprint(pack) };
  const folded = foldPack(pack);
  return withFoldedPack({ format: 2, file, source, folded, checksum: fingerprint(folded) });
}
