import { ACCIDENTALS } from '../../engine/index.ts';
import { paletteNouns } from '../../pack/palette.ts';
import type { Vocabulary } from '../../pack/types.ts';
import { wordGroups } from '../../scene/word-groups.ts';
import type { PieceKind } from './grid.ts';

export interface PieceGroup {
  readonly title: string;
  readonly kinds: readonly PieceKind[];
}

function kindsOf(type: PieceKind['type'], names: readonly string[]): PieceKind[] {
  return names.map((name) => ({ name, type }));
}

function group(title: string, type: PieceKind['type'], names: readonly string[]): PieceGroup {
  return { title, kinds: kindsOf(type, names) };
}

/** Everything that can be painted in a pack. */
export function pieceGroups(vocabulary: Vocabulary): PieceGroup[] {
  const { palette } = vocabulary;
  return [
    group('Objects', 'object', Object.keys(palette)),
    ...wordGroups(vocabulary).map(({ title, words }) => {
      const names = words.map(({ name }) => name);
      const nouns = words[0].class === 'noun' ? paletteNouns(palette) : [];
      return group(title, 'word', [...nouns, ...names]);
    }),
    group('Letters', 'letter', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('')),
    group('Digits', 'letter', '0123456789'.split('')),
    group('For notes', 'letter', ACCIDENTALS),
  ];
}

/** The objects and the pack's own words that an edit has brought. */
export function addedKinds(before: Vocabulary, after: Vocabulary): PieceKind[] {
  const added = (had: object = {}, has: object = {}): string[] =>
    Object.keys(has).filter((name) => !Object.hasOwn(had, name));
  return [
    ...kindsOf('object', added(before.palette, after.palette)),
    ...kindsOf('word', added(before.words, after.words)),
  ];
}

/** Whole names first. Any one or two letters make a letter tile. */
export function findKinds(vocabulary: Vocabulary, query: string): PieceKind[] {
  const wanted = query.trim().normalize().toUpperCase();
  const found = pieceGroups(vocabulary)
    .flatMap(({ kinds }) => kinds)
    .filter(({ name, type }) => (type !== 'letter' || ACCIDENTALS.includes(name)) && name.includes(wanted))
    .toSorted((a, b) => a.name.indexOf(wanted) - b.name.indexOf(wanted) || a.name.length - b.name.length);
  return /^[\p{L}\p{N}]{1,2}$/u.test(wanted) ? [...found, { name: wanted, type: 'letter' }] : found;
}
