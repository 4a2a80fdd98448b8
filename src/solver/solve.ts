import { MOVES, readNeed, type Move, type Simulation } from '../engine/search/index.ts';
import { Budget, OutOfBudget } from './budget.ts';
import { explore } from './explore.ts';
import { wins } from './replay.ts';
import { searchByLength } from './shortest.ts';
import { Space } from './space.ts';
import type { SolveOptions, Verdict } from './types.ts';

/** States spent on tidying a first win, and again on a quick try at proving it shortest. */
const BRIEF_STATES = 40_000;
/** When short wins are wanted, the part of the time in which any win is looked for first. */
const FINDING_SHARE = 0.5;

/** One call to `solve`: find a win, tidy it, and then prove what there is time to prove. */
class Solver {
  private readonly budget: Budget;
  private readonly space: Space;
  private readonly start: Simulation;
  private readonly options: SolveOptions;
  private readonly maxMoves: number;
  /** The shortest win met, which may be longer than the caller accepts. */
  private found: readonly Move[] | null = null;
  private stoppedBy: OutOfBudget['result'] = 'timeout';

  constructor(start: Simulation, options: SolveOptions) {
    this.start = start;
    this.options = options;
    this.maxMoves = options.maxMoves ?? Infinity;
    this.budget = new Budget(options);
    this.space = new Space(start, this.budget, options.avoid);
  }

  run(): Verdict {
    const { budget } = this;
    if (this.start.status !== 'playing') {
      if (this.start.status === 'won') budget.best = [];
      return this.verdict(true);
    }
    const isBounded = this.maxMoves < Infinity;
    // A tight bound is settled sooner by trying everything within it.
    if (isBounded && this.briefly(() => this.prove())) return this.verdict(true);
    if (isBounded) budget.deadline = budget.seconds * FINDING_SHARE;
    const ended = this.attempt(() => this.find());
    budget.deadline = budget.seconds;
    if (!this.found && (ended || !isBounded)) return this.verdict(ended);

    this.briefly(() => this.tidy());
    const isThorough = this.options.shortest === true || budget.best === null;
    return this.verdict(isThorough ? this.attempt(() => this.prove()) : this.briefly(() => this.prove()));
  }

  private verdict(isProved: boolean): Verdict {
    const { best, states, elapsed } = this.budget;
    const result = best ? 'solved' : isProved ? 'unsolvable' : this.stoppedBy;
    return { result, solution: best, shortest: isProved && best !== null, states, seconds: elapsed };
  }

  /** Returns whether the phase ran to its end. */
  private attempt(phase: () => void): boolean {
    try {
      phase();
      return true;
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      this.stoppedBy = error.result;
      return false;
    }
  }

  private briefly(phase: () => void): boolean {
    this.budget.mostStates = this.budget.states + BRIEF_STATES;
    const ended = this.attempt(phase);
    this.budget.mostStates = Infinity;
    return ended;
  }

  private accept(moves: readonly Move[]): void {
    if (!wins(this.start, moves, this.options.avoid))
      throw new Error('The solver found moves that do not win.');
    this.found = moves;
    if (moves.length > this.maxMoves) return;
    this.budget.best = moves;
    this.budget.report();
  }

  /** A search that met rules which make more of a position relevant may have merged too much. */
  private repeatUntilSound(search: () => void): void {
    for (let version = -1; version !== this.space.board.keyVersion;) {
      version = this.space.board.keyVersion;
      search();
    }
  }

  private find(): void {
    const search = (exact: boolean): void => {
      const moves = this.found ? null : explore(this.space, exact);
      if (moves) this.accept(moves);
    };
    search(false);
    this.repeatUntilSound(() => search(true));
  }

  private tidy(): void {
    for (let mostStray = 1; this.found && mostStray <= 4;) {
      const { length } = this.found;
      searchByLength(this.space, length, { keys: this.keysAlong(this.found), mostStray }, (moves) =>
        this.accept(moves),
      );
      if (this.found.length === length) mostStray++;
    }
  }

  private keysAlong(moves: readonly Move[]): Set<number> {
    const { board } = this.space;
    this.space.restart(false);
    return new Set(
      moves.map((move) => {
        this.budget.countTurn();
        board.play(MOVES.indexOf(move), null);
        board.enter();
        return board.key[0];
      }),
    );
  }

  private prove(): void {
    this.repeatUntilSound(() => {
      const limit = Math.min(this.found?.length ?? Infinity, this.maxMoves + 1);
      searchByLength(this.space, limit, null, (moves) => this.accept(moves));
    });
  }
}

/** Searches for a win from a simulation's present position, which it leaves as it is. */
export function solve(start: Simulation, options: SolveOptions = {}): Verdict {
  return new Solver(start, {
    ...options,
    avoid: options.avoid && readNeed(options.avoid, start.level),
  }).run();
}
