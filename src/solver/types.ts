import type { Move, Need } from '../engine/search/index.ts';

export interface SearchOptions {
  /** Which of several searches of one position this is. Each looks in its own way, and only 0, the default, proves. */
  readonly lane?: number;
  /** The cap on the search's tables. The default is 512. */
  readonly megabytes?: number;
  /** Spend the time left on finding a shortest solution and proving it so. */
  readonly shortest?: boolean;
  /** Count only wins that never make or break this rule. */
  readonly avoid?: Need;
  /** Count only wins of at most this many moves. */
  readonly maxMoves?: number;
  /** Called a few times a second, and whenever a better solution is found. */
  readonly onProgress?: (progress: Progress) => void;
  /** In seconds. The default is the wall clock. */
  readonly clock?: () => number;
}

export interface SolveOptions extends SearchOptions {
  /** The time allowed. The default is 10. */
  readonly seconds?: number;
}

export interface Progress {
  /** Positions looked at so far. */
  readonly states: number;
  readonly seconds: number;
  /** The best found so far. It has been replayed, and wins on its last move. */
  readonly solution: readonly Move[] | null;
}

export interface Verdict extends Progress {
  /** `unsolvable` is proved, within any `avoid` and `maxMoves`. The last two decide nothing. */
  readonly result: 'solved' | 'unsolvable' | 'timeout' | 'out-of-memory';
  /** True only when no shorter solution exists. */
  readonly shortest: boolean;
}
