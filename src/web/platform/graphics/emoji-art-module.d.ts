/** Made by scripts/emoji-art.ts. */
declare module 'virtual:emoji-art' {
  export const inlined: import('../../../render/art-chunks.ts').ArtChunk;
  /** By glyph, a file that holds its artwork alone. */
  export const ownFiles: Readonly<Record<string, string | undefined>>;
  /** Relative to the page. An exported page has none. */
  export const chunkFolder: string | null;
}
