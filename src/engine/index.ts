export type * from './types.ts';
export { Simulation } from './simulation.ts';
export { WORDS, wordInfo, type WordClass, type WordInfo } from './vocabulary.ts';
export { meetsNeed, readNeed, rulesInRow, type Need } from './needs.ts';
