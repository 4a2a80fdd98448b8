import type { Move } from '../../engine/index.ts';
import type { Explanation, Never, Shortcut, Verdict } from '../../solver/index.ts';

export interface Settings {
  readonly seconds: number;
  readonly megabytes: number;
  readonly shortest: boolean;
  readonly shortcuts: boolean;
}

/** What is known of one proof. Each is fit to print, should the search be stopped before the next. */
export interface Finding {
  readonly id: string;
  readonly result: Verdict['result'] | 'interrupted';
  readonly solution: readonly Move[] | null;
  readonly shortest: boolean;
  readonly states: number;
  readonly seconds: number;
  readonly shortcuts?: readonly Shortcut[];
  /** Of an unsolvable proof. */
  readonly never?: readonly Never[];
  /** Of a search that ran to its end. */
  readonly explanation?: Explanation;
}

export function winsOf({ solution, shortcuts = [] }: Finding): (readonly Move[])[] {
  return [solution, ...shortcuts.map((shortcut) => shortcut.solution)].filter((moves) => moves !== null);
}

export function nothingFound(id: string): Finding {
  return { id, result: 'interrupted', solution: null, shortest: false, states: 0, seconds: 0 };
}
