import shortcodes from 'emojibase-data/en/shortcodes/github.json' with { type: 'json' };
import { nameColor, nameHash } from '../../colors.ts';
import { glyphsOf } from '../../glyphs.ts';
import { bareGlyph, BUILT_IN_PALETTE } from '../../palette.ts';
import { knownProfile } from '../../profiles.ts';
import type { PaletteEntry } from '../../types.ts';
import { badge } from './badge.ts';
import { NOUN_TABLE } from './noun-table.ts';

export { placeForPalette, type Rgb } from './palette-places.ts';

let spareGlyphs: Map<string, string> | undefined;

/** The emoji that no other noun has, each under one name and under itself. */
function listSpareGlyphs(): Map<string, string> {
  const taken = new Set([NOUN_TABLE, BUILT_IN_PALETTE].flatMap(glyphsOf));
  return new Map(
    Object.entries(shortcodes).flatMap(([hexcode, names]) => {
      const glyph = bareGlyph(String.fromCodePoint(...hexcode.split('-').map((hex) => parseInt(hex, 16))));
      const name = [names].flat().find((each) => /^[a-z]{3,}$/.test(each));
      // Noto's set has no countries' flags.
      if (taken.has(glyph) || /\p{Regional_Indicator}|🏴./u.test(glyph)) return [];
      return [glyph, ...(name ? [name] : [])].map((key) => [key, glyph] as const);
    }),
  );
}

/** The first and the last, since names of one family, such as `wall2` and `wall3`, differ at the end. */
function lettersOf(name: string): string {
  const plain = name
    .normalize('NFD')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');
  if (plain === '') return nameHash(name).toString(36).toUpperCase().slice(-2);
  return plain.length === 1 ? plain : plain[0] + plain.at(-1);
}

/** How a noun without a sprite looks: as the table has it, else as the emoji of its name, else as a badge. */
export function nounArt(name: string): PaletteEntry {
  const noun = bareGlyph(name.toLowerCase());
  if (Object.hasOwn(NOUN_TABLE, noun)) return NOUN_TABLE[noun];
  const color = nameColor(noun);
  const glyph = (spareGlyphs ??= listSpareGlyphs()).get(noun);
  if (glyph === undefined) return { image: badge(lettersOf(noun), color, nameHash(noun)), color };
  const faces = knownProfile(glyph);
  return { glyph, ...(faces && { faces }), color };
}
