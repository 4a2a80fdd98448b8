import type { Palette, Proof } from '../pack/types.ts';

/** The entries that playing these proofs can call for. Letter tiles might spell any noun. */
export function paletteInUse(palette: Palette, proofs: readonly Proof[]): Palette {
  const pieces = proofs.flatMap(({ level }) => level.pieces);
  if (pieces.some(({ type }) => type === 'letter')) return palette;
  const named = new Set(pieces.map(({ name }) => name));
  return Object.fromEntries(Object.entries(palette).filter(([noun]) => named.has(noun)));
}
