/** Made by scripts/emoji-art.ts. */
declare module 'virtual:emoji-art' {
  export const inlined: import('../../render/art-chunks.ts').ArtChunk;
  /** Relative to the page. An exported page has none. */
  export const chunkFolder: string | null;
}
