import type { Palette, PaletteEntry, Side } from './types.ts';

export const CAT_GLYPH = '🐈';
export const CAT_NOUNS: readonly string[] = ['MIAU', 'CAT'];

/** The way the bundled artwork of the cat looks. */
const CAT_FACES: Side = 'left';

/** LEVEL is a word of the language. Its entry only says how a `level` object is drawn. */
export const BUILT_IN_PALETTE: Palette = {
  MIAU: { glyph: CAT_GLYPH, color: '#ffb869' },
  CAT: { glyph: CAT_GLYPH, color: '#b4c2e0' },
  WALL: { glyph: '🧱', color: '#e3a08c' },
  ROCK: { glyph: '🪨', color: '#cbbfae' },
  FLAG: { glyph: '🚩', color: '#ff8f8a' },
  WATER: { glyph: '🌊', color: '#7fc4f7' },
  LAVA: { glyph: '🌋', color: '#ff9a6b' },
  FIRE: { glyph: '🔥', color: '#ffb05c' },
  SKULL: { glyph: '💀', color: '#dcd6e4' },
  KEY: { glyph: '🔑', color: '#f7d774' },
  DOOR: { glyph: '🚪', color: '#d9a57c' },
  BOX: { glyph: '📦', color: '#e6bf8a' },
  TREE: { glyph: '🌳', color: '#8fd184' },
  GRASS: { glyph: '🌿', color: '#b3de7f' },
  ICE: { glyph: '🧊', color: '#b5e6f7' },
  STAR: { glyph: '⭐', color: '#ffe37d' },
  LINE: { glyph: '🟰', floor: true, color: '#e8dcc4' },
  CURSOR: { glyph: '🔲', color: '#f5c0e8' },
  LEVEL: { glyph: '🗺️', color: '#e79be0' },
};

export const PNG_URI_OPENING = 'data:image/png;base64,';

/** What an object is drawn with: a glyph, or an image's data URI. */
export function artOf(entry: PaletteEntry | undefined): string | undefined {
  return entry?.image ?? entry?.glyph;
}

export function isImage(art: string): boolean {
  return art.startsWith(PNG_URI_OPENING);
}

/** A glyph without U+FE0F, which keyboards and editors add or drop freely. */
export function bareGlyph(glyph: string): string {
  return glyph.replaceAll('\uFE0F', '');
}

export function sameGlyph(a = '', b = ''): boolean {
  return bareGlyph(a) === bareGlyph(b);
}

const nounLists = new WeakMap<Palette, readonly string[]>();

/** The nouns that a palette adds to the language. All the levels of a pack share one list. */
export function paletteNouns(palette: Palette): readonly string[] {
  const nouns = nounLists.get(palette) ?? Object.keys(palette).filter((noun) => noun !== 'LEVEL');
  nounLists.set(palette, nouns);
  return nouns;
}

/** The way a noun's glyph looks when it is not mirrored, or null if it is never mirrored. */
export function nativeDirection(noun: string, palette: Palette): Side | null {
  const entry: PaletteEntry | undefined = palette[noun];
  if (entry === undefined || entry.points) return null;
  if (entry.faces !== undefined) return entry.faces;
  return CAT_NOUNS.includes(noun) && sameGlyph(entry.glyph, CAT_GLYPH) ? CAT_FACES : null;
}
