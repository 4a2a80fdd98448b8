import { parseBoard, type BoardText } from '../board.ts';
import { checkPalette } from '../check-palette.ts';
import { Checker } from '../checker.ts';
import { MAX_ENTRIES } from '../limits.ts';
import { bareGlyph, BUILT_IN_PALETTE, nounsWithGlyph, paletteNouns } from '../palette.ts';
import type { Palette, PaletteEntry, Proof } from '../types.ts';
import { count, quote } from '../../text/index.ts';
import { boardLiteral } from './boards.ts';
import { entryData } from './plain.ts';
import { dataOf, keyOf, SourceText, splice } from './source-text.ts';
import {
  computed,
  ComputedRefusal,
  Refusal,
  refuseFaults,
  rewritten,
  sameData,
  withoutUndefined,
  type WrittenPack,
} from './written-pack.ts';

/** The keys of the pack's own palette, as they are written. There are none when it has no palette. */
function writtenKeys(text: SourceText): string[] | undefined {
  const node = text.map.soleNode(['palette']);
  if (node === undefined) return undefined;
  const keys = node.type === 'ObjectExpression' ? node.properties.map(keyOf) : [undefined];
  if (!keys.every((key) => key !== undefined)) throw computed('the palette');
  return keys;
}

function nounOf(key: string): string {
  return key.normalize().toUpperCase();
}

/** Gives the pack its new palette, and writes by name each glyph cell whose meaning that would change. */
function withPalette(written: WrittenPack, text: SourceText, noun: string, palette: Palette): WrittenPack {
  const { pack } = written;
  const [before, now] = [pack.palette[noun]?.glyph, palette[noun]?.glyph];
  // A name is read before a glyph, so a noun of one letter can hide one.
  const glyphs =
    before === now ? [] : [before, now, noun, noun.toLowerCase()].filter((glyph) => glyph !== undefined);
  const touched = new Set(glyphs.flatMap((glyph) => nounsWithGlyph(glyph, pack.palette)));
  const code = splice(text.source, text.map.soleNode(['palette']) ?? { start: 0, end: 0 }, '');

  const changes = pack.proofs.flatMap(({ level, title }, index) => {
    const names = new Set(
      level.pieces.flatMap(({ type, name }) => (type === 'object' && touched.has(name) ? name : [])),
    );
    if (names.size === 0) return [];
    const node = text.map.soleNode(['proofs', index, 'board']);
    const board = node && (dataOf(node) as BoardText | undefined);
    if (node === undefined || board === undefined) {
      if (![...names].some((name) => code.includes(bareGlyph(pack.palette[name].glyph)))) return [];
      throw new ComputedRefusal(
        `the board of ${quote(title)} may use this glyph, and it is computed by code. Change it in the source, or make a plain copy there`,
      );
    }
    if (sameData(parseBoard(board, { ...pack, palette }).level?.pieces, level.pieces)) return [];
    return [{ node, literal: boardLiteral(text.source, node, level, { ...pack, palette }, text.style) }];
  });
  const source = changes
    .sort((a, b) => b.node.start - a.node.start)
    .reduce((all, { node, literal }) => splice(all, node, literal), text.source);

  const nouns = paletteNouns(palette);
  const proofs = sameData(nouns, paletteNouns(pack.palette))
    ? pack.proofs
    : pack.proofs.map((proof) => ({ ...proof, level: { ...proof.level, nouns } }));
  return rewritten(written, source, { ...pack, palette, proofs });
}

export function setNoun(written: WrittenPack, name: string, given: PaletteEntry): WrittenPack {
  const noun = nounOf(name.trim());
  const checker = new Checker();
  const data = entryData({ ...given, floor: given.floor || undefined });
  const entry = checkPalette({ palette: { [noun]: data } }, checker).palette[noun];
  refuseFaults(checker);
  if (sameData(entry, written.pack.palette[noun])) return written;

  const text = SourceText.of(written);
  const keys = writtenKeys(text);
  const key = keys?.find((known) => nounOf(known) === noun);
  if (key === undefined && (keys?.length ?? 0) >= MAX_ENTRIES) {
    throw new Refusal(`a palette holds at most ${count(MAX_ENTRIES, 'noun')}`);
  }
  const root = text.map.soleNode([]);
  if (
    keys === undefined &&
    root?.type === 'ObjectExpression' &&
    root.properties.map(keyOf).includes(undefined)
  ) {
    throw computed('the palette');
  }
  const next = keys
    ? text.set(['palette', key ?? noun], data, `the entry of ${noun}`)
    : text.set(['palette'], { [noun]: data }, 'the palette', ['proofs']);
  return withPalette(written, next, noun, { ...written.pack.palette, [noun]: entry });
}

function uses({ level, needs = [] }: Proof, noun: string): boolean {
  return (
    level.pieces.some(({ name, type }) => name === noun && type !== 'letter') ||
    needs.some((need) => Object.values(need).some((rule) => rule.split(' ').includes(noun)))
  );
}

export function removeNoun(written: WrittenPack, name: string): WrittenPack {
  const { palette, proofs } = written.pack;
  const noun = nounOf(name.trim());
  if (!Object.hasOwn(palette, noun)) throw new Refusal(`the palette has no noun ${noun}`);
  const builtIn: PaletteEntry | undefined = BUILT_IN_PALETTE[noun];
  const user = builtIn ? undefined : proofs.find((proof) => uses(proof, noun));
  if (user) throw new Refusal(`${noun} is still used in ${quote(user.title)}`);

  const text = SourceText.of(written);
  const key = writtenKeys(text)?.find((known) => nounOf(known) === noun);
  if (key === undefined) {
    throw sameData(builtIn, palette[noun]) ? new Refusal(`${noun} is built in`) : computed('the palette');
  }
  const next = text.set(['palette', key], undefined, `the entry of ${noun}`);
  return withPalette(written, next, noun, withoutUndefined({ ...palette, [noun]: builtIn }));
}
