import type { Level, Move } from '../../engine/search/index.ts';
import type { SearchOptions, Verdict } from '../types.ts';

/** A short stretch of one search. It is plain data, as is its outcome, so both survive a trip between threads. */
export interface Stint {
  /** The search's ID. */
  readonly search: number;
  /** Only for its first stretch: the position that these moves lead to, and how to search it. */
  readonly opening?: {
    readonly level: Level;
    readonly moves: readonly Move[];
    readonly options: Omit<SearchOptions, 'onProgress' | 'clock'>;
  };
  /** A win that another search has found. */
  readonly offer?: readonly Move[];
  readonly seconds: number;
  /** How much longer it may take to finish what cannot pause. */
  readonly spare: number;
  /** The thread forgets every search but these. */
  readonly keep: readonly number[];
}

export interface Outcome {
  readonly verdict: Verdict;
  readonly isOver: boolean;
  /** What the stint took. */
  readonly seconds: number;
}

/** A `StintRunner` somewhere else. It takes its calls in order. */
export interface Thread {
  /** The cap on the tables of all its searches. */
  readonly megabytes: number;
  run(stint: Stint): Promise<Outcome>;
  /** Gives back that memory. */
  forget(): void;
}
