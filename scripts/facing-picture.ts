import { nativeDirection } from '../src/pack/palette.ts';
import type { PackDefinition } from '../src/pack/schema.ts';
import type { Palette } from '../src/pack/types.ts';

/** A pack whose one board has every directional glyph of these palettes walk left in one row, and right in the next. */
export function paradeOf(palettes: readonly Palette[]): PackDefinition {
  const byGlyph = new Map(
    palettes.flatMap((palette) =>
      Object.entries(palette).flatMap(([noun, { glyph }]) => {
        const faces = nativeDirection(noun, palette);
        return glyph && faces ? [[`${glyph} ${faces}`, { glyph, faces }] as const] : [];
      }),
    ),
  );
  const palette = Object.fromEntries([...byGlyph.values()].map((entry, at) => [`WALKER${at}`, entry]));
  const walkers = (heading: string): string[] =>
    Object.keys(palette).map((noun) => `${noun.toLowerCase()}:${heading}`);
  const board = [
    ['ALL', 'IS', 'MOVE', ...Array<string>(byGlyph.size - 2).fill('.')],
    ['.', ...walkers('left')],
    [...walkers('right'), '.'],
  ].map((row) => row.join(' '));
  return { id: 'parade', title: 'Parade', palette, proofs: [{ id: 'parade', title: 'Parade', board }] };
}
