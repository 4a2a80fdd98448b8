import { MOVES, readNeed, type Move, type Need, type Simulation } from '../engine/search/index.ts';
import { Budget, OutOfMemory, type Steps } from './budget.ts';
import { explore } from './explore.ts';
import { wins } from './replay.ts';
import { searchByLength } from './shortest.ts';
import { Space } from './space.ts';
import { inTurns } from './turns.ts';
import type { SearchOptions, Verdict } from './types.ts';

/** States spent on tidying a first win, and again on a quick try at proving it shortest. */
const BRIEF_STATES = 40_000;

/** Finds a win, tidies it, and then proves what it can. It leaves `start` as it is. */
export class Search {
  private readonly budget: Budget;
  private readonly start: Simulation;
  private readonly avoid: Need | undefined;
  private readonly maxMoves: number;
  private readonly wantsShortest: boolean;
  private readonly lane: number;
  private steps: Steps<boolean> | null = this.allSteps();
  /** The shortest win met, which may be longer than the caller accepts. */
  private found: readonly Move[] | null = null;
  private isProved = false;

  constructor(start: Simulation, options: SearchOptions = {}) {
    this.start = start.clone();
    this.avoid = options.avoid && readNeed(options.avoid, start.level);
    this.maxMoves = options.maxMoves ?? Infinity;
    this.wantsShortest = options.shortest ?? false;
    this.lane = options.lane ?? 0;
    this.budget = new Budget(options);
  }

  /** Whether more time would change nothing. */
  get isOver(): boolean {
    return this.steps === null;
  }

  /** Goes on for at most so many more seconds. */
  run(seconds: number): Verdict {
    const { budget } = this;
    budget.resume(seconds);
    try {
      const step = this.steps?.next();
      if (step?.done) [this.steps, this.isProved] = [null, step.value];
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.steps = null;
    } finally {
      budget.pause();
    }
    const { best, states, elapsed } = budget;
    const unsolved = this.isProved ? 'unsolvable' : this.isOver ? 'out-of-memory' : 'timeout';
    const shortest = this.isProved && best !== null;
    return { result: best ? 'solved' : unsolved, solution: best, shortest, states, seconds: elapsed };
  }

  /** Takes a win found elsewhere, if it does win and is the best yet. */
  offer(moves: readonly Move[]): void {
    if (moves.length < (this.found?.length ?? Infinity) && wins(this.start, moves, this.avoid))
      this.keep(moves);
  }

  /** Returns whether what was found, or not found, is proved the best. */
  private *allSteps(): Steps<boolean> {
    const { budget, start } = this;
    if (start.status !== 'playing') {
      if (start.status === 'won') budget.best = [];
      return true;
    }
    const space = new Space(start, budget, this.avoid);
    const isBounded = this.maxMoves < Infinity;
    // A tight bound is settled sooner by trying everything within it.
    if (isBounded && (yield* this.briefly(this.prove(space)))) return true;
    const strands = [{ steps: this.find(space), share: 1 }];
    if (isBounded) strands.push({ steps: this.prove(new Space(start, budget, this.avoid)), share: 1 });
    if (yield* inTurns(budget, strands, () => this.found !== null)) return true;

    yield* this.briefly(this.tidy(space));
    if (this.lane > 0 && budget.best) return false;
    const isThorough = this.wantsShortest || budget.best === null;
    return yield* isThorough ? this.prove(space) : this.briefly(this.prove(space));
  }

  private *briefly(steps: Steps<boolean>): Steps<boolean> {
    const { budget } = this;
    const mostStates = budget.states + BRIEF_STATES;
    return (yield* inTurns(budget, [{ steps, share: 1 }], () => budget.states >= mostStates)) ?? false;
  }

  private accept(moves: readonly Move[]): void {
    if (!wins(this.start, moves, this.avoid)) throw new Error('The solver found moves that do not win.');
    if (moves.length < (this.found?.length ?? Infinity)) this.keep(moves);
  }

  private keep(moves: readonly Move[]): void {
    this.found = moves;
    if (moves.length > this.maxMoves) return;
    this.budget.best = moves;
    this.budget.report();
  }

  /** Returns whether it has shown that there is no win. */
  private *find(space: Space): Steps<boolean> {
    let moves = yield* explore(space, false);
    // A search that met rules which make more of a position relevant may have merged too much.
    for (let version = -1; !moves && version !== space.board.keyVersion;) {
      version = space.board.keyVersion;
      moves = yield* explore(space, true);
    }
    if (moves) this.accept(moves);
    return !moves;
  }

  private *tidy(space: Space): Steps<boolean> {
    for (let mostStray = 1; this.found && mostStray <= 4;) {
      const { length } = this.found;
      const trail = { keys: this.keysAlong(space, this.found), mostStray };
      yield* searchByLength(space, length, trail, (moves) => this.accept(moves));
      if (this.found.length === length) mostStray++;
    }
    return false;
  }

  private keysAlong(space: Space, moves: readonly Move[]): Set<number> {
    const { board } = space;
    space.restart(false);
    return new Set(
      moves.map((move) => {
        this.budget.countTurn();
        board.play(MOVES.indexOf(move), null);
        board.enter();
        return board.key[0];
      }),
    );
  }

  private *prove(space: Space): Steps<boolean> {
    for (let version = -1; version !== space.board.keyVersion;) {
      version = space.board.keyVersion;
      const limit = Math.min(this.found?.length ?? Infinity, this.maxMoves + 1);
      yield* searchByLength(space, limit, null, (moves) => this.accept(moves));
    }
    return true;
  }
}
