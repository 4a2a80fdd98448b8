import type { Move } from '../engine/search/index.ts';
import type { SolveOptions } from './types.ts';

export const DEFAULT_SECONDS = 10;
export const DEFAULT_MEGABYTES = 512;

const REPORT_SECONDS = 0.25;
/** Reading the clock costs more than a small expansion does. */
const CHECK_EVERY = 1_000;

/** A turn can take a million times as long as another, so slow ones are each followed by a look at the clock. */
const QUICK_TURNS_PER_GLANCE = 8;
const SLOW_SECONDS = 0.005;

export function wallClock(): number {
  return performance.now() / 1e3;
}

/** Thrown from anywhere in a search to stop it. */
export class OutOfBudget {
  readonly result: 'timeout' | 'out-of-memory';

  constructor(result: OutOfBudget['result']) {
    this.result = result;
  }
}

/** The time and memory of one call to `solve`, and its progress. */
export class Budget {
  states = 0;
  /** All that was spent. Unlike time, it is the same on every run. */
  work = 0;
  best: readonly Move[] | null = null;
  /** In seconds from the start. A phase may bring it forward to leave time for the next. */
  deadline: number;
  /** A phase that should be brief stops at this count of states. */
  mostStates = Infinity;
  readonly seconds: number;
  readonly bytes: number;

  private bytesUsed = 0;
  private checkAt = 0;
  private reportedAt = 0;
  private turnsToGlance = 0;
  private glancedAt = wallClock();
  private checkedAt = this.glancedAt;
  private readonly clock: () => number;
  private readonly startedAt: number;
  private readonly onProgress: SolveOptions['onProgress'];

  constructor({
    seconds = DEFAULT_SECONDS,
    megabytes = DEFAULT_MEGABYTES,
    clock = wallClock,
    onProgress,
  }: SolveOptions) {
    this.seconds = this.deadline = seconds;
    this.bytes = megabytes * 1e6;
    this.clock = clock;
    this.startedAt = clock();
    this.onProgress = onProgress;
  }

  get elapsed(): number {
    return this.clock() - this.startedAt;
  }

  /** A negative count gives memory back. */
  reserve(bytes: number): void {
    if (bytes > 0 && this.bytesUsed + bytes > this.bytes) throw new OutOfBudget('out-of-memory');
    this.bytesUsed += bytes;
  }

  /** `work` is roughly the number of things that moved. */
  spend(work: number): void {
    if ((this.work += work) < this.checkAt) return;
    this.checkAt = this.work + CHECK_EVERY;
    if (this.states >= this.mostStates) throw new OutOfBudget('timeout');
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

  private checkTime(): void {
    const { elapsed } = this;
    if (elapsed >= this.deadline) throw new OutOfBudget('timeout');
    if (elapsed - this.reportedAt >= REPORT_SECONDS) this.report();
  }

  report(): void {
    this.reportedAt = this.elapsed;
    this.onProgress?.({ states: this.states, seconds: this.reportedAt, solution: this.best });
  }
}
