import { parseBoard, type BoardText } from '../board.ts';
import { checkPalette } from '../check-palette.ts';
import { checkWords } from '../check-words.ts';
import { Checker } from '../checker.ts';
import { MAX_ENTRIES } from '../limits.ts';
import { nameOf } from '../names.ts';
import { nounsWithGlyph } from '../glyphs.ts';
import { bareGlyph, BUILT_IN_PALETTE } from '../palette.ts';
import type { Palette, PaletteEntry } from '../types.ts';
import { count, quote } from '../../text/index.ts';
import { wordOf } from '../vocabulary.ts';
import { everyBoard } from '../world/ways.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { boardPath } from './board-index.ts';
import { boardLiteral } from './boards.ts';
import { moveLabel } from './labels.ts';
import { entryData } from './plain.ts';
import { dataOf, SourceText, splice, spliceAll } from './source-text.ts';
import { placeOfUse, withVocabulary, writtenKeys } from './vocabulary.ts';
import {
  computed,
  ComputedRefusal,
  Refusal,
  refuseFaults,
  rewritten,
  sameData,
  type WrittenPack,
} from './written-pack.ts';

/** Gives the pack its new palette, and writes by name each glyph cell whose meaning that would change. */
function withPalette(written: WrittenPack, text: SourceText, noun: string, palette: Palette): WrittenPack {
  const { pack } = written;
  const [before, now] = [pack.palette[noun]?.glyph, palette[noun]?.glyph];
  // A name is read before a glyph, so a noun of one letter can hide one.
  const glyphs =
    before === now ? [] : [before, now, noun, noun.toLowerCase()].filter((glyph) => glyph !== undefined);
  const touched = new Set(glyphs.flatMap((glyph) => nounsWithGlyph(glyph, pack.palette)));
  const code = splice(text.source, text.map.soleNode(['palette']) ?? { start: 0, end: 0 }, '');

  const changes = everyBoard(pack).flatMap(({ level, title }, index) => {
    const names = new Set(
      level.pieces.flatMap(({ type, name }) => (type === 'object' && touched.has(name) ? name : [])),
    );
    if (names.size === 0) return [];
    const node = text.map.soleNode([...boardPath(pack, index), 'board']);
    const board = node && (dataOf(node) as BoardText | undefined);
    if (node === undefined || board === undefined) {
      if (![...names].some((name) => code.includes(bareGlyph(pack.palette[name].glyph ?? name)))) return [];
      throw new ComputedRefusal(
        `the board of ${quote(title)} may use this glyph, and it is computed by code. Change it in the source, or make a plain copy there`,
      );
    }
    if (sameData(parseBoard(board, { ...pack, palette }).level?.pieces, level.pieces)) return [];
    return [{ node, literal: boardLiteral(text.source, node, level, { ...pack, palette }, text.style) }];
  });
  return rewritten(written, spliceAll(text.source, changes), withVocabulary(pack, { ...pack, palette }));
}

export function setNoun(written: WrittenPack, name: string, given: PaletteEntry): WrittenPack {
  const noun = nameOf(name.trim());
  const checker = new Checker();
  const data = entryData({ ...given, floor: given.floor || undefined });
  // Images are limited together too.
  const others = Object.entries(written.pack.palette).filter(
    ([other, { image }]) => given.image && image && other !== noun,
  );
  const entry = checkPalette({ palette: { ...Object.fromEntries(others), [noun]: data } }, checker).palette[
    noun
  ];
  const palette = { ...written.pack.palette, [noun]: entry };
  // A noun would take the place of the word, and so change those rules.
  const place = checker.faults.length === 0 && wordOf(written.pack, noun) && placeOfUse(written.pack, noun);
  if (place) throw new Refusal(`${noun} is used as a word in ${place}: choose another name`);
  checkWords({ words: written.pack.words }, palette, checker);
  refuseFaults(checker);
  if (sameData(entry, written.pack.palette[noun])) return written;

  const text = SourceText.of(written);
  const keys = writtenKeys(text, 'palette', 'the palette');
  const key = keys?.find((known) => nameOf(known) === noun);
  if (key === undefined && (keys?.length ?? 0) >= MAX_ENTRIES) {
    throw new Refusal(`a palette holds at most ${count(MAX_ENTRIES, 'noun')}`);
  }
  const next = keys
    ? text.set(['palette', key ?? noun], data, `the entry of ${noun}`)
    : text.set(['palette'], { [noun]: data }, 'the palette', ['words', 'maps', 'proofs']);
  return withPalette(written, next, noun, palette);
}

export function removeNoun(written: WrittenPack, name: string): WrittenPack {
  const { palette } = written.pack;
  const noun = nameOf(name.trim());
  if (!Object.hasOwn(palette, noun)) throw new Refusal(`the palette has no noun ${noun}`);
  const builtIn: PaletteEntry | undefined = BUILT_IN_PALETTE[noun];
  const place = builtIn ? undefined : placeOfUse(written.pack, noun);
  if (place) throw new Refusal(`${noun} is still used in ${place}`);

  const text = SourceText.of(written);
  const key = writtenKeys(text, 'palette', 'the palette')?.find((known) => nameOf(known) === noun);
  if (key === undefined) {
    throw sameData(builtIn, palette[noun]) ? new Refusal(`${noun} is built in`) : computed('the palette');
  }
  const next = text.set(['palette', key], undefined, `the entry of ${noun}`);
  const removed = withPalette(written, next, noun, withoutUndefined({ ...palette, [noun]: builtIn }));
  return builtIn ? removed : moveLabel(removed, noun);
}
