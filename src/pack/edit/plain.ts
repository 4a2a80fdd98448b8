import { spellsData } from '../check-spells.ts';
import { decodeJson } from '../formats/json.ts';
import { isKekeSet } from '../formats/keke.ts';
import { formatMoves } from '../moves.ts';
import { BUILT_IN_PALETTE } from '../palette.ts';
import { isJson } from '../source-map.ts';
import type { Pack, PackMap, PaletteEntry, Vocabulary } from '../types.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { boardRows } from './board-rows.ts';
import { printFile, Rows } from './print.ts';
import { wordsData } from './word-data.ts';
import { sameData } from './written-pack.ts';

// Each writer names only the fields that it changes or leaves out, and passes on the rest. So a new field is kept.

type WriteRows = (rows: readonly string[]) => unknown;

const aligned: WriteRows = (rows) => new Rows(rows);

/** An entry as an author would write it: only a glyph, if there is no more to say. */
export function entryData({ glyph, image, ...rest }: PaletteEntry): string | PaletteEntry {
  const entry = withoutUndefined({ glyph, ...rest, image });
  return glyph && Object.keys(entry).length === 1 ? glyph : entry;
}

export function boardData(board: PackMap, vocabulary: Vocabulary, writeRows = aligned): object {
  const {
    id,
    title,
    level,
    solution,
    needs,
    discoveries,
    hints,
    mapPlace: _mapPlace,
    written: _written,
    ...rest
  } = board;
  return {
    id,
    title,
    ...rest,
    spells: level.spells && spellsData(level.spells),
    board: writeRows(boardRows(level, vocabulary)),
    solution: solution && formatMoves(solution),
    needs,
    discoveries: discoveries?.map(({ moves, ...given }) => ({ ...given, moves: formatMoves(moves) })),
    hints: hints.length > 0 ? hints : undefined,
  };
}

/** What a pack's file would export. Checking it gives the pack again. */
export function packData(pack: Pack, writeRows = aligned): object {
  const { id, title, palette, words, maps, proofs, family: _family, ...rest } = pack;
  const own = Object.entries(palette).filter(([noun, entry]) => !sameData(entry, BUILT_IN_PALETTE[noun]));
  return withoutUndefined({
    id,
    title,
    ...rest,
    palette:
      own.length > 0 ? Object.fromEntries(own.map(([noun, entry]) => [noun, entryData(entry)])) : undefined,
    words: wordsData(words),
    maps: maps?.map((map) => boardData(map, pack, writeRows)),
    proofs: proofs.map((proof) => boardData(proof, pack, writeRows)),
  });
}

/** A pack written out with no code, in the syntax that this file name calls for. */
export function plainSource(pack: Pack, file: string): string {
  return printFile(packData(pack), file);
}

export function isKekeSource(source: string, file: string): boolean {
  if (!isJson(file)) return false;
  const decoded = decodeJson(source);
  return 'data' in decoded && isKekeSet(decoded.data);
}
