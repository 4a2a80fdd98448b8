import { wordInfo } from '../../engine/index.ts';
import { paletteNouns } from '../../pack/palette.ts';
import type { Palette } from '../../pack/types.ts';
import { WORD_GROUPS } from '../../scene/word-groups.ts';
import type { PieceKind } from './grid.ts';

export interface PieceGroup {
  readonly title: string;
  readonly kinds: readonly PieceKind[];
}

function group(title: string, type: PieceKind['type'], names: readonly string[]): PieceGroup {
  return { title, kinds: names.map((name) => ({ name, type })) };
}

/** Everything that can be painted with a palette. */
export function pieceGroups(palette: Palette): PieceGroup[] {
  return [
    group('Objects', 'object', Object.keys(palette)),
    ...WORD_GROUPS.map(({ title, words }) => {
      const names = words.map(({ name }) => name);
      const nouns = wordInfo(names[0])?.class === 'noun' ? paletteNouns(palette) : [];
      return group(title, 'word', [...nouns, ...names]);
    }),
    group('Letters', 'letter', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'.split('')),
  ];
}

/** Whole names first. Any one or two letters make a letter tile. */
export function findKinds(palette: Palette, query: string): PieceKind[] {
  const wanted = query.trim().normalize().toUpperCase();
  const found = pieceGroups(palette)
    .flatMap(({ kinds }) => kinds)
    .filter(({ name, type }) => type !== 'letter' && name.includes(wanted))
    .toSorted((a, b) => a.name.indexOf(wanted) - b.name.indexOf(wanted) || a.name.length - b.name.length);
  return /^[\p{L}\p{N}]{1,2}$/u.test(wanted) ? [...found, { name: wanted, type: 'letter' }] : found;
}
