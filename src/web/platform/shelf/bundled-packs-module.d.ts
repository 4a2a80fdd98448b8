declare module 'virtual:bundled-packs' {
  const packs: readonly import('../../../pack/types.ts').Pack[];
  export default packs;
}

/** The same packs cut down to their first proofs, each with the number of proofs in the whole. */
declare module 'virtual:pack-openings' {
  const openings: readonly { readonly pack: import('../../../pack/types.ts').Pack; readonly size: number }[];
  export default openings;
}
