import { readNeed, type Move, type Need, type Simulation } from '../engine/search/index.ts';
import { DEFAULT_SECONDS, wallClock } from './budget.ts';
import { wins } from './replay.ts';
import { shareTime, type Question } from './share-time.ts';
import { solve } from './solve.ts';
import type { Progress, SolveOptions } from './types.ts';

/** What an author meant a level to take. A `Proof` is one. */
export interface Intent {
  readonly needs?: Need | readonly Need[];
  readonly solution?: readonly Move[];
}

/** A win that the author did not mean: one that dodges a need, or a much shorter one. */
export type Loophole = { readonly avoid: Need } | { readonly maxMoves: number };

export type Shortcut = Loophole & {
  /** `none` is proved. `unknown` decides nothing. */
  readonly result: 'found' | 'none' | 'unknown';
  readonly solution: readonly Move[] | null;
};

export interface ShortcutReport {
  /** One for each need in order, and then one for a shorter win. */
  readonly shortcuts: readonly Shortcut[];
  /** Summed over the searches. */
  readonly states: number;
  readonly seconds: number;
}

export interface ShortcutOptions extends Pick<SolveOptions, 'seconds' | 'megabytes' | 'clock'> {
  /** Wins found elsewhere. One that is a shortcut saves a search. */
  readonly wins?: readonly (readonly Move[])[];
  /** Called a few times a second, and after each search. */
  readonly onProgress?: (report: ShortcutReport) => void;
}

const FEWEST_MOVES_SAVED = 6;

/** The most moves of a win that is much shorter than one of this length. */
export function muchShorterThan(length: number): number {
  return Math.min(Math.floor((length * 2) / 3), length - FEWEST_MOVES_SAVED);
}

function takes(start: Simulation, moves: readonly Move[], loophole: Loophole): boolean {
  if ('avoid' in loophole) return wins(start, moves, loophole.avoid);
  return moves.length <= loophole.maxMoves && wins(start, moves);
}

/** The search for each way round what an author meant. It leaves `start` as it is. */
export class ShortcutHunt {
  readonly questions: readonly Question[];
  private readonly shortcuts: Shortcut[];
  private states = 0;
  private readonly start: Simulation;
  private readonly options: ShortcutOptions;
  private readonly clock: () => number;
  private readonly began: number;

  constructor(start: Simulation, { needs = [], solution = [] }: Intent, options: ShortcutOptions) {
    this.start = start;
    this.options = options;
    this.clock = options.clock ?? wallClock;
    this.began = this.clock();
    const loopholes: Loophole[] = [needs].flat().map((need) => ({ avoid: readNeed(need, start.level) }));
    const maxMoves = muchShorterThan(solution.length);
    // A solution that fails is no measure of length.
    if (maxMoves > 0 && wins(start, solution)) loopholes.push({ maxMoves });
    this.shortcuts = loopholes.map((loophole) => ({ ...loophole, result: 'unknown', solution: null }));
    this.questions = loopholes.map((loophole, at) => ({
      isOpen: () => this.shortcuts[at].result === 'unknown',
      search: (seconds) => this.search(loophole, at, seconds),
    }));
    for (const known of [solution, ...(options.wins ?? [])]) this.offer(known);
  }

  get report(): ShortcutReport {
    return { shortcuts: [...this.shortcuts], states: this.states, seconds: this.clock() - this.began };
  }

  /** A win found through one loophole often goes through others too. */
  offer(solution: readonly Move[] | null): void {
    if (!solution) return;
    for (const [at, shortcut] of this.shortcuts.entries()) {
      if (solution.length < (shortcut.solution?.length ?? Infinity) && takes(this.start, solution, shortcut))
        this.shortcuts[at] = { ...shortcut, result: 'found', solution };
    }
  }

  /** For a level that is proved to have no win at all. */
  ruleOutAll(): void {
    for (const [at, shortcut] of this.shortcuts.entries())
      this.shortcuts[at] = { ...shortcut, result: 'none' };
  }

  private search(loophole: Loophole, at: number, seconds: number): boolean {
    const { megabytes, onProgress } = this.options;
    const statesBefore = this.states;
    const hear = ({ states, solution }: Progress): void => {
      this.states = statesBefore + states;
      this.offer(solution);
      onProgress?.(this.report);
    };
    const verdict = solve(this.start, {
      ...loophole,
      seconds,
      megabytes,
      clock: this.clock,
      onProgress: hear,
    });
    if (verdict.result === 'unsolvable') this.shortcuts[at] = { ...this.shortcuts[at], result: 'none' };
    hear(verdict);
    return verdict.result === 'timeout';
  }
}

/** Looks for each loophole in turn, sharing `seconds` between them. It leaves `start` as it is. */
export function findShortcuts(
  start: Simulation,
  intent: Intent,
  options: ShortcutOptions = {},
): ShortcutReport {
  const hunt = new ShortcutHunt(start, intent, options);
  shareTime(hunt.questions, () => (options.seconds ?? DEFAULT_SECONDS) - hunt.report.seconds);
  return hunt.report;
}
