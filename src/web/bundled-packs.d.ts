declare module 'virtual:bundled-packs' {
  const packs: readonly import('../pack/types.ts').Pack[];
  export default packs;
}
