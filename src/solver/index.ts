export type * from './types.ts';
export { Search } from './search.ts';
export { solve } from './solve.ts';
export { shareTime, type Question } from './share-time.ts';
export { findShortcuts, ShortcutHunt } from './shortcuts.ts';
export type { Intent, Loophole, Shortcut, ShortcutOptions, ShortcutReport } from './shortcuts.ts';
