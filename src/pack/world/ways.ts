import type { Level, Piece } from '../../engine/index.ts';

/** A pack's proofs, then its maps. It serves for outlines too. */
export function everyBoard<Board>(pack: {
  readonly proofs: readonly Board[];
  readonly maps?: readonly Board[];
}): readonly Board[] {
  return pack.maps ? [...pack.proofs, ...pack.maps] : pack.proofs;
}

export function hasWays({ pieces }: Level): boolean {
  return pieces.some(({ icon, path }) => icon ?? path);
}

/** Whether a rule about LEVEL could be made on it, and so see or change its icon. */
export function mayNameLevel({ pieces, words }: Level): boolean {
  return words !== undefined || pieces.some(({ name, type }) => name === 'LEVEL' || type === 'letter');
}

function mayRead({ pieces, words = {} }: Level, wanted: readonly string[]): boolean {
  return pieces.some(
    ({ name, type }) =>
      type === 'letter' || (type === 'word' && (wanted.includes(name) || Object.hasOwn(words, name))),
  );
}

/** It errs towards yes, as does `mayBeWon`. */
export function mayGiveBonus(level: Level): boolean {
  return mayRead(level, ['BONUS']);
}

export function mayBeWon(level: Level): boolean {
  return mayRead(level, ['WIN', 'END', 'DONE']);
}

/** An icon, a path or a plain LINE. */
export function isWay({ icon, path, name, type }: Piece): boolean {
  return Boolean(icon ?? path) || (type === 'object' && name === 'LINE');
}

/** Whether a cursor may step onto it. */
export function isOpenWay(piece: Piece): boolean {
  const state = (piece.icon ?? piece.path)?.state;
  return state ? state === 'open' || state === 'won' : isWay(piece);
}
