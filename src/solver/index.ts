export type * from './types.ts';
export { solve } from './solve.ts';
export { findShortcuts, openShortcuts } from './shortcuts.ts';
export type { Intent, Loophole, Shortcut, ShortcutOptions, ShortcutReport } from './shortcuts.ts';
