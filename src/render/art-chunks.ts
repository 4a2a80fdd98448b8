/** Artwork by glyph without U+FE0F, as whole SVG documents. */
export type ArtChunk = Readonly<Record<string, string>>;

export const CHUNK_COUNT = 512;

/** The file that holds a glyph's artwork, if there is any. Being computed, it needs no index in the page. */
export function chunkOf(bareGlyph: string): number {
  let hash = 0;
  for (let index = 0; index < bareGlyph.length; index++) {
    hash = (hash * 31 + bareGlyph.charCodeAt(index)) % CHUNK_COUNT;
  }
  return hash;
}
