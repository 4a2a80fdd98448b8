/** Made by scripts/emoji-art.ts. */
declare module 'virtual:emoji-art' {
  const source: Required<import('./graphics/emoji-art.ts').ArtSource>;
  export default source;
}

/** Made by scripts/font-subsets.ts. Of each weight, the face with the common characters comes first. */
declare module 'virtual:font-subsets' {
  const faces: readonly { readonly weight: number; readonly url: string; readonly unicodeRange: string }[];
  export default faces;
}

/** Made by scripts/bundled-packs.ts, as is the next. */
declare module 'virtual:bundled-packs' {
  const packs: readonly import('../../save/folded-pack.ts').FoldedPack[];
  export default packs;
}

/** What the first load holds of each bundled pack. */
declare module 'virtual:pack-openings' {
  const openings: readonly import('./shelf/shelf.ts').Opening[];
  export default openings;
}
