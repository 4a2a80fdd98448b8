import type { Move } from '../../engine/index.ts';
import type { Proof } from '../../pack/types.ts';
import type { Never, Shortcut, Verdict } from '../../solver/index.ts';

export interface Settings {
  readonly seconds: number;
  readonly megabytes: number;
  readonly shortest: boolean;
  readonly shortcuts: boolean;
}

/** What a worker is sent. */
export interface Task extends Settings {
  readonly proof: Proof;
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
}

/** What a worker sends back. */
export interface Update {
  readonly finding: Finding;
  readonly done: boolean;
}

export function nothingFound(id: string): Finding {
  return { id, result: 'interrupted', solution: null, shortest: false, states: 0, seconds: 0 };
}
