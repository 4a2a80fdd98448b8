// All that a search may know of the engine. It reads the board, and changes it only by playing.
export { MOVES, opposite, WAIT } from '../headings.ts';
export * from '../index.ts';
export { EMPTY_NOUN, FIRST_ORDINARY_NOUN, LEVEL_NOUN, NAMES, TEXT_NOUN, type Name } from '../names.ts';
export { scramble } from '../scramble.ts';
export type { Geometry } from '../state/geometry.ts';
export { partnerOf, TRAITS, type PlayWord, type Trait } from '../words/traits.ts';
export { SearchBoard, type Rules, type ThingView } from './search-board.ts';
export type { Storage } from './store.ts';
export type { Deeds } from '../words/record.ts';
export { winsWithout, type RuleChange } from './what-if.ts';
