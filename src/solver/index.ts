export type * from './types.ts';
export { Search } from './search.ts';
export { solve } from './solve.ts';
export { findShortcuts, type ShortcutOptions, type ShortcutReport } from './shortcuts.ts';
export type { Intent, Loophole, Shortcut } from './loopholes.ts';
export { explainWins, type Explanation, type Idea, type ToldWin } from './ideas/ideas.ts';
export { explainUnsolvable, type Never } from './ideas/never.ts';
export type { ReachOptions } from './ideas/reach.ts';
export { sentencesOf, type Sentences, type SiftOptions } from './ideas/sentences.ts';
