import { BUILT_IN_PALETTE, sameGlyph } from './palette.ts';
import type { Palette, PaletteEntry } from './types.ts';

/** Lays a pack's entries over the built-in ones. Repeating a built-in glyph keeps that noun's colour. */
export function overlayPalette(entries: Readonly<Record<string, string | PaletteEntry>> = {}): Palette {
  const palette = { ...BUILT_IN_PALETTE };
  for (const [key, given] of Object.entries(entries)) {
    const noun = key.toUpperCase();
    const entry = typeof given === 'string' ? { glyph: given } : given;
    const builtIn: PaletteEntry | undefined = BUILT_IN_PALETTE[noun];
    palette[noun] = builtIn && sameGlyph(builtIn.glyph, entry.glyph) ? { ...builtIn, ...entry } : entry;
  }
  return palette;
}
