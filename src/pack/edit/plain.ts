import { decodeJson } from '../formats/json.ts';
import { isKekeSet } from '../formats/keke.ts';
import { formatMoves } from '../moves.ts';
import { BUILT_IN_PALETTE } from '../palette.ts';
import { isJson } from '../source-map.ts';
import type { Pack, PackMap, PaletteEntry, Vocabulary } from '../types.ts';
import { boardRows } from './board-rows.ts';
import { print, Rows, styleOf } from './print.ts';
import { wordsData } from './word-data.ts';
import { sameData, withoutUndefined } from './written-pack.ts';

/** An entry as an author would write it: only a glyph, if there is no more to say. */
export function entryData({
  glyph,
  image,
  faces,
  points,
  floor,
  terrain,
  color,
  label,
}: PaletteEntry): string | PaletteEntry {
  const entry = withoutUndefined({ glyph, faces, points, floor, terrain, color, label, image });
  return glyph && Object.keys(entry).length === 1 ? glyph : entry;
}

export function boardData(board: PackMap, vocabulary: Vocabulary): object {
  const { id, title, chapter, intro, outro, place, clear, parent, level, solution, needs, hints } = board;
  return {
    id,
    title,
    chapter,
    intro,
    outro,
    place,
    clear,
    parent,
    board: new Rows(boardRows(level, vocabulary)),
    solution: solution && formatMoves(solution),
    needs,
    hints: hints.length > 0 ? hints : undefined,
  };
}

/** A pack written out with no code, in the syntax that this file name calls for. */
export function plainSource(pack: Pack, file: string): string {
  const { id, title, author, version, license, lang, description, ending, secondEnding } = pack;
  const { labels, palette, words, place, places, maps, proofs } = pack;
  const own = Object.entries(palette).filter(([noun, entry]) => !sameData(entry, BUILT_IN_PALETTE[noun]));
  const data = {
    id,
    title,
    author,
    version,
    license,
    lang,
    description,
    ending,
    secondEnding,
    labels,
    palette:
      own.length > 0 ? Object.fromEntries(own.map(([noun, entry]) => [noun, entryData(entry)])) : undefined,
    words: wordsData(words),
    place,
    places,
    maps: maps?.map((map) => boardData(map, { palette, words })),
    proofs: proofs.map((proof) => boardData(proof, { palette, words })),
  };
  const text = print(data, styleOf('', file), '');
  return isJson(file) ? `${text}\n` : `module.exports = ${text};\n`;
}

export function isKekeSource(source: string, file: string): boolean {
  if (!isJson(file)) return false;
  const decoded = decodeJson(source);
  return 'data' in decoded && isKekeSet(decoded.data);
}
