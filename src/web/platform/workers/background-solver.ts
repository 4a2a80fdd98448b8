import { wrap, type Remote } from 'comlink';
import type { SolverJobs } from './solver.worker.ts';

/** Runs the solver off the page's thread, one job at a time. Its code is fetched for the first job. */
export class BackgroundSolver {
  #thread: { readonly worker: Worker; readonly jobs: Remote<SolverJobs> } | undefined;
  #isBusy = false;

  /** Cancels any job in hand. A cancelled job's promise never settles. It rejects if the worker fails. */
  async run<Result>(job: (jobs: Remote<SolverJobs>) => Promise<Result>): Promise<Result> {
    this.cancel();
    if (!this.#thread) {
      const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
      this.#thread = { worker, jobs: wrap<SolverJobs>(worker) };
    }
    const thread = this.#thread;
    this.#isBusy = true;
    return new Promise((resolve, reject) => {
      const fail = (cause: unknown): void => {
        if (this.#thread !== thread) return;
        this.close();
        reject(new Error('The solver stopped.', { cause }));
      };
      thread.worker.onerror = fail;
      job(thread.jobs).then((result) => {
        if (this.#thread !== thread) return;
        this.#isBusy = false;
        resolve(result);
      }, fail);
    });
  }

  /** A search does not listen for messages, so its worker is ended. An idle one is kept. */
  cancel(): void {
    if (this.#isBusy) this.close();
  }

  close(): void {
    this.#thread?.worker.terminate();
    this.#thread = undefined;
    this.#isBusy = false;
  }
}
