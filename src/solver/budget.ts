import type { Move } from '../engine/search/index.ts';
import type { SearchOptions } from './types.ts';

export const DEFAULT_SECONDS = 10;
export const DEFAULT_MEGABYTES = 512;

const REPORT_SECONDS = 0.25;
const GRACE_SECONDS = 0.1;
/** Reading the clock costs more than a small expansion does. */
const CHECK_EVERY = 4_000;

/** A turn can take a million times as long as another, so slow ones are each followed by a look at the clock. */
const QUICK_TURNS_PER_GLANCE = 8;
const SLOW_SECONDS = 0.005;

export function wallClock(): number {
  return performance.now() / 1e3;
}

/** Work that yields whenever its budget says `mustPause`, and can be taken up again. */
export type Steps<Result = void> = Generator<void | typeof MIDWAY, Result, void>;

/** Yielded at a point where only the clock may stop the work, and the same part must go on afterwards. */
export const MIDWAY = 'midway';

/** Thrown from anywhere in a search to stop it. */
export class OutOfMemory extends Error {}

/** The time and memory of one search, and its progress. */
export class Budget {
  states = 0;
  /** All that was spent. Unlike time, it is the same on every run. */
  work = 0;
  /** The work at which another part of the search gets its turn. */
  turnEndsAt = Infinity;
  isTimeUp = false;
  /** Turns are so slow that what cannot pause should give up. */
  isOverdue = false;
  best: readonly Move[] | null = null;
  readonly bytes: number;

  private bytesUsed = 0;
  private checkAt = 0;
  private reportedAt = 0;
  private turnsToGlance = 0;
  private glancedAt = wallClock();
  private checkedAt = this.glancedAt;
  private secondsBefore = 0;
  private deadline = Infinity;
  private overdueAt = Infinity;
  /** Null while paused. */
  private resumedAt: number | null = null;
  private readonly clock: () => number;
  private readonly onProgress: SearchOptions['onProgress'];

  constructor({ megabytes = DEFAULT_MEGABYTES, clock = wallClock, onProgress }: SearchOptions) {
    this.bytes = megabytes * 1e6;
    this.clock = clock;
    this.onProgress = onProgress;
  }

  /** Pauses do not count. */
  get elapsed(): number {
    return this.secondsBefore + (this.resumedAt === null ? 0 : this.clock() - this.resumedAt);
  }

  get mustPause(): boolean {
    return this.isTimeUp || this.work >= this.turnEndsAt;
  }

  /** What cannot pause may take `spare` seconds more. */
  resume(seconds: number, spare = 0): void {
    // No time would ever reach such a deadline.
    if (Number.isNaN(Number(seconds))) throw new RangeError(`A time is a number of seconds, not ${seconds}.`);
    this.resumedAt = this.clock();
    this.deadline = this.secondsBefore + seconds;
    this.overdueAt = this.deadline + spare + GRACE_SECONDS;
    this.turnEndsAt = Infinity;
    this.isTimeUp = this.isOverdue = false;
  }

  pause(): void {
    this.secondsBefore = this.elapsed;
    this.resumedAt = null;
  }

  /** A negative count gives memory back. */
  reserve(bytes: number): void {
    if (bytes > 0 && this.bytesUsed + bytes > this.bytes) throw new OutOfMemory();
    this.bytesUsed += bytes;
  }

  /** `work` is roughly the number of things that moved. */
  spend(work: number): void {
    if ((this.work += work) < this.checkAt) return;
    this.checkAt = this.work + CHECK_EVERY;
    this.checkTime();
  }

  /** Called before each turn. What moved in a turn says little of how long it took. */
  countTurn(): void {
    if (--this.turnsToGlance > 0) return;
    const now = wallClock();
    this.turnsToGlance = now - this.glancedAt < SLOW_SECONDS ? QUICK_TURNS_PER_GLANCE : 1;
    this.glancedAt = now;
    if (now - this.checkedAt < SLOW_SECONDS) return;
    this.checkedAt = now;
    this.checkTime();
  }

  report(): void {
    this.reportedAt = this.elapsed;
    this.onProgress?.({ states: this.states, seconds: this.reportedAt, solution: this.best });
  }

  private checkTime(): void {
    const { elapsed } = this;
    this.isOverdue = elapsed >= this.overdueAt;
    if (elapsed >= this.deadline) this.isTimeUp = true;
    else if (elapsed - this.reportedAt >= REPORT_SECONDS) this.report();
  }
}

/** The part of a budget's memory that one part of a search holds, and gives back when it ends. */
export class Allowance {
  private held = 0;
  private readonly budget: Budget;
  private readonly most: number;

  constructor(budget: Budget, most = Infinity) {
    this.budget = budget;
    this.most = most;
  }

  /** A negative count gives memory back. */
  reserve(bytes: number): void {
    if (this.held + bytes > this.most) throw new OutOfMemory();
    this.budget.reserve(bytes);
    this.held += bytes;
  }

  release(): void {
    this.reserve(-this.held);
  }
}
