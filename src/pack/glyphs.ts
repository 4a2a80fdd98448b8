import { bareGlyph, BUILT_IN_PALETTE, sameGlyph } from './palette.ts';
import type { Palette } from './types.ts';

const MAP_NOUNS: readonly string[] = ['LINE', 'CURSOR'];

/** The glyphs of a palette, without U+FE0F. */
export function glyphsOf(palette: Palette): string[] {
  return Object.values(palette).flatMap(({ glyph }) => (glyph ? bareGlyph(glyph) : []));
}

const glyphIndexes = new WeakMap<Palette, Map<string, string[]>>();

/** The nouns that are drawn with this glyph. */
export function nounsWithGlyph(glyph: string, palette: Palette): readonly string[] {
  let index = glyphIndexes.get(palette);
  if (index === undefined) {
    glyphIndexes.set(palette, (index = new Map()));
    for (const [noun, entry] of Object.entries(palette)) {
      if (!entry.glyph) continue;
      const bare = bareGlyph(entry.glyph);
      index.set(bare, [...(index.get(bare) ?? []), noun]);
    }
  }
  const nouns = index.get(bareGlyph(glyph)) ?? [];
  // These two came after the first packs, whose own nouns keep their glyphs.
  const others = nouns.filter(
    (noun) => !MAP_NOUNS.includes(noun) || !sameGlyph(glyph, BUILT_IN_PALETTE[noun].glyph),
  );
  return others.length > 0 ? others : nouns;
}
