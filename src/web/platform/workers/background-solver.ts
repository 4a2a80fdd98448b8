import { proxy, wrap, type Remote } from 'comlink';
import type { Move, Simulation } from '../../../engine/index.ts';
import type { Diagnosis, PlaySoFar } from '../../../solver/hints/diagnose.ts';
import { positionAfter } from '../../../solver/replay.ts';
import { Crew } from '../../../solver/lanes/crew.ts';
import type { Stint, Outcome, Thread } from '../../../solver/lanes/stint.ts';
import type { Asked } from '../../../solver/lanes/questions.ts';
import type { Verdict } from '../../../solver/types.ts';
import type { SolverJobs } from './solver.worker.ts';

const MOST_WORKERS = 4;
/** For the first worker, and among the others. A phone's browser may close a tab that takes a few hundred. */
const MEGABYTES = { first: 96, others: 64 };

type Job<Result> = (jobs: Remote<SolverJobs>) => Promise<Result>;

/** Its worker is started, and its code fetched, for the first job. */
class WorkerThread implements Thread {
  readonly megabytes: number;
  #running: { readonly worker: Worker; readonly jobs: Remote<SolverJobs> } | undefined;
  /** The rejections of the jobs in hand. */
  readonly #waiting = new Set<(error: Error) => void>();

  constructor(megabytes: number) {
    this.megabytes = megabytes;
  }

  /** It rejects if the worker fails, and never settles if the worker is closed. */
  call<Result>(job: Job<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (!this.#running) {
        const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
        worker.onerror = (cause) => this.#fail(cause);
        this.#running = { worker, jobs: wrap<SolverJobs>(worker) };
      }
      this.#waiting.add(reject);
      job(this.#running.jobs).then(
        (result) => this.#waiting.delete(reject) && resolve(result),
        (cause) => this.#waiting.has(reject) && this.#fail(cause),
      );
    });
  }

  run(stint: Stint): Promise<Outcome> {
    return this.call((jobs) => jobs.run(stint));
  }

  forget(): void {
    void this.#running?.jobs.forget();
  }

  close(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#waiting.clear();
  }

  #fail(cause: unknown): void {
    for (const reject of this.#waiting) reject(new Error('The solver stopped.', { cause }));
    this.close();
  }
}

/** Runs the solver off the page's thread: one crew at a time, on a worker for each core. */
export class BackgroundSolver {
  readonly #threads: readonly WorkerThread[];
  #crew: Crew | undefined;
  #jobsInHand = 0;
  #closings = 0;

  constructor() {
    const others = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) - 1;
    const shares = [MEGABYTES.first, ...Array<number>(others).fill(MEGABYTES.others / others)];
    this.#threads = shares.map((megabytes) => new WorkerThread(megabytes));
  }

  /** A job for the first worker. A cancelled job's promise never settles. It rejects if the worker fails. */
  run<Result>(job: Job<Result>): Promise<Result> {
    this.#jobsInHand++;
    return this.#threads[0].call(job).finally(() => this.#jobsInHand--);
  }

  /** Closes the crew before it. */
  crew(start: Simulation, asked: Asked): Crew {
    this.#crew?.close();
    return (this.#crew = new Crew(start, asked, this.#threads));
  }

  /** The first worker decides which positions to search, and all of them search each. */
  diagnose(play: PlaySoFar): Promise<Diagnosis> {
    this.cancel();
    const closings = this.#closings;
    const solve = async (moves: readonly Move[], seconds: number): Promise<Verdict> => {
      // A request can outlive the worker that sent it, and must not close a later crew.
      if (closings !== this.#closings) throw new Error('The diagnosis was cancelled.');
      const crew = this.crew(positionAfter(play.level, moves), { win: {} });
      return (await crew.run(seconds).finally(() => crew.close())).verdict;
    };
    return this.run<Diagnosis>((jobs) => jobs.diagnose(play, proxy(solve)));
  }

  /** A job does not listen for messages, so the workers are ended if there is one. Otherwise they are kept. */
  cancel(): void {
    if (this.#jobsInHand > 0) this.close();
    else this.#crew?.close();
  }

  close(): void {
    this.#crew?.close();
    for (const thread of this.#threads) thread.close();
    this.#jobsInHand = 0;
    this.#closings++;
  }
}
