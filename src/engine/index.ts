export type * from './types.ts';
export { Simulation } from './simulation.ts';
export { WORDS, wordInfo, type WordClass, type WordInfo } from './vocabulary.ts';
export { meetsNeed, type Need } from './needs.ts';
export { anythingIsYou } from './anything-is-you.ts';
