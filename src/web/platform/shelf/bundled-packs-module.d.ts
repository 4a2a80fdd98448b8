/** Made by scripts/bundled-packs.ts, as is the next. */
declare module 'virtual:bundled-packs' {
  const packs: readonly import('../../../pack/types.ts').Pack[];
  export default packs;
}

/** What the first load holds of each bundled pack. */
declare module 'virtual:pack-openings' {
  const openings: readonly import('./shelf.ts').Opening[];
  export default openings;
}
