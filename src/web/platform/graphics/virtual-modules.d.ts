/** Made by scripts/emoji-art.ts. */
declare module 'virtual:emoji-art' {
  const source: Required<import('./emoji-art.ts').ArtSource>;
  export default source;
}

/** Made by scripts/font-subsets.ts. Of each weight, the face with the common characters comes first. */
declare module 'virtual:font-subsets' {
  const faces: readonly { readonly weight: number; readonly url: string; readonly unicodeRange: string }[];
  export default faces;
}
