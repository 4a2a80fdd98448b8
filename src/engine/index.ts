export type * from './types.ts';
export { HEADINGS } from './headings.ts';
export { Simulation } from './simulation.ts';
export type { WordClass, WordInfo } from './words/record.ts';
export { WORDS, wordIn, wordInfo, type WordName } from './words/vocabulary.ts';
export { meetsNeed, readNeed, rulesInRow, type Need } from './needs.ts';
export { ACCIDENTALS, lettersOfNote, pitchOf } from './words/notes.ts';
export { definitionFaults, unknownAmong, type DefinitionFault } from './own-words.ts';
