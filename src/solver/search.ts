import { readNeed, type Move, type Simulation } from '../engine/search/index.ts';
import { Budget, OutOfMemory, type Steps } from './budget.ts';
import { explore } from './explore.ts';
import { Rounds } from './finder/rounds.ts';
import type { Quest } from './quest.ts';
import { wins } from './replay.ts';
import { searchByLength } from './shortest.ts';
import { Space } from './space.ts';
import { Tidier } from './tidy/tidy.ts';
import { inTurns, until, within, type Strand } from './turns.ts';
import type { SearchOptions, Verdict } from './types.ts';

/** Work for the exhaustive search alone, which settles a small proof sooner than anything else could be set up. */
const HEAD_START = 20_000;
/** Work for a quick try at proving a win shortest. */
const BRIEF_PROOF = 200_000;
/** Until so much work is done, the exhaustive search gets as much as the finders. */
const EVEN_WORK = 400_000;
/** Its share after that, if any win will do. It doubles with each finder that ends early, up to the most. */
const LEAST_SHARE = 0.25;
const MOST_SHARE = 3;
/** On a board of fewer cells it may well come to an end, so it gets more than the finders. */
const SMALL_BOARD = 150;

/** A search that meets rules which make more of a position relevant may have merged too much, so it starts again. */
function* soundly(space: Space, search: (space: Space) => Steps<boolean>): Steps<boolean> {
  for (;;) {
    const version = space.board.keyVersion;
    const isSpoilt = (): boolean => space.board.keyVersion !== version;
    const isProved = yield* until(space.budget, isSpoilt, search(space));
    if (isProved === false || !isSpoilt()) return isProved === true;
  }
}

/** Finds a win, tidies it, and then proves what it can. It leaves `start` as it is. */
export class Search {
  private readonly quest: Quest;
  private readonly maxMoves: number;
  private readonly wantsShortest: boolean;
  private readonly rounds: Rounds;
  private steps: Steps<boolean> | null = this.allSteps();
  /** The shortest win met, which may be longer than the caller accepts. */
  private found: readonly Move[] | null = null;
  private isProved = false;
  private hasFilledMemory = false;
  /** Steps that threw, as from `onProgress`, have ended, but must not pass for a verdict. */
  private failure: { readonly error: unknown } | undefined;

  constructor(start: Simulation, options: SearchOptions = {}) {
    const avoid = options.avoid && readNeed(options.avoid, start.level);
    this.quest = { start: start.clone(), avoid, lane: options.lane ?? 0, budget: new Budget(options) };
    this.maxMoves = options.maxMoves ?? Infinity;
    this.wantsShortest = options.shortest ?? false;
    this.rounds = new Rounds(this.quest);
  }

  /** Whether more time would change nothing. */
  get isOver(): boolean {
    return this.steps === null;
  }

  /** Goes on for at most so many more seconds, and `spare` more if an errand would otherwise be given up. */
  run(seconds: number, spare = 0): Verdict {
    const { budget } = this.quest;
    if (this.failure) throw this.failure.error;
    budget.resume(seconds, spare);
    try {
      const step = this.steps?.next();
      if (step?.done) [this.steps, this.isProved] = [null, step.value];
    } catch (error) {
      if (!(error instanceof OutOfMemory)) {
        this.failure = { error };
        throw error;
      }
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
    const { start, avoid } = this.quest;
    if (moves.length < (this.found?.length ?? Infinity) && wins(start, moves, avoid)) this.keep([...moves]);
  }

  /** Like each of its parts, it returns whether what was found, or not found, is proved the best. */
  private *allSteps(): Steps<boolean> {
    const { quest } = this;
    const { budget, start } = quest;
    if (start.status !== 'playing') {
      if (start.status === 'won') budget.best = [];
      return true;
    }
    const proves = quest.lane === 0;
    // A bound is settled only by trying everything within it.
    const exhaustive = this.maxMoves < Infinity ? this.prove() : this.explore();
    if (yield* this.race(proves ? exhaustive : null, () => budget.best !== null)) return true;
    if (!budget.best) return false;

    if (proves && (yield* within(budget, HEAD_START, this.prove()))) return true;
    const tidier = new Tidier(quest, budget.best, this.accept);
    yield* tidier.trim();
    if (proves && (yield* within(budget, BRIEF_PROOF, this.prove()))) return true;
    yield* tidier.rethink();
    return proves && this.wantsShortest && (yield* this.race(this.prove(), () => false));
  }

  /** Shares the work between an exhaustive search and the finders. */
  private *race(exhaustive: Steps<boolean> | null, isEnough: () => boolean): Steps<boolean> {
    const { budget, avoid, start } = this.quest;
    const isForProof = avoid !== undefined || this.maxMoves < Infinity || budget.best !== null;
    const bySize = (SMALL_BOARD / (start.level.width * start.level.height)) ** 2;
    const share = (): number => {
      const byRounds = (isForProof ? 1 : LEAST_SHARE) * 2 ** this.rounds.earlyCount;
      return budget.work < EVEN_WORK ? 1 : Math.min(MOST_SHARE, Math.max(bySize, byRounds));
    };
    const strands: Strand<boolean>[] = [{ steps: this.find(), share: () => 1, delay: HEAD_START }];
    if (exhaustive) strands.push({ steps: exhaustive, share });
    this.hasFilledMemory = false;
    return (yield* inTurns(budget, strands, isEnough)) ?? false;
  }

  /** Once the exhaustive search has filled its memory, it only finishes its round. */
  private *find(): Steps<boolean> {
    const { quest } = this;
    while (!this.hasFilledMemory) {
      const moves = yield* this.rounds.next();
      if (!moves) continue;
      const isFirst = quest.budget.best === null && moves.length <= this.maxMoves;
      this.accept(moves);
      if (isFirst) break;
      const tidier = new Tidier(quest, moves, this.accept);
      yield* tidier.trim();
      if (this.found!.length > this.maxMoves) yield* tidier.rethink();
    }
    return false;
  }

  private explore(): Steps<boolean> {
    const { accept } = this;
    return this.exhaust(function* (space): Steps<boolean> {
      const moves = yield* explore(space);
      if (moves) accept(moves);
      return !moves;
    });
  }

  private prove(): Steps<boolean> {
    const { accept } = this;
    const limit = (): number => Math.min(this.found?.length ?? Infinity, this.maxMoves + 1);
    return this.exhaust(function* (space): Steps<boolean> {
      yield* searchByLength(space, limit, null, accept);
      return true;
    });
  }

  private *exhaust(search: (space: Space) => Steps<boolean>): Steps<boolean> {
    try {
      return yield* Space.using(this.quest, (space) => soundly(space, search));
    } catch (error) {
      this.hasFilledMemory ||= error instanceof OutOfMemory;
      throw error;
    }
  }

  private readonly accept = (moves: readonly Move[]): void => {
    const { start, avoid } = this.quest;
    if (!wins(start, moves, avoid)) throw new Error('The solver found moves that do not win.');
    if (moves.length < (this.found?.length ?? Infinity)) this.keep(moves);
  };

  private keep(moves: readonly Move[]): void {
    const { budget } = this.quest;
    this.found = moves;
    if (moves.length > this.maxMoves) return;
    budget.best = moves;
    budget.report();
  }
}
