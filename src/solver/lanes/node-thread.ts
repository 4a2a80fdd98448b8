import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Stint, Outcome, Thread } from './stint.ts';
import type { ThreadJobs } from './thread-jobs.ts';

/** One a core, while their tables fit in half of the computer's memory. */
export function usualThreads(megabytes: number): number {
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(bytes / 2 / (megabytes * 2 ** 20))));
}

/** Its worker starts with the first job, and answers in order. */
export class NodeThread implements Thread {
  readonly megabytes: number;
  #worker: Worker | undefined;
  #failure: Error | undefined;
  readonly #waiting: { resolve(result: unknown): void; reject: (error: Error) => void }[] = [];

  constructor(megabytes: number) {
    this.megabytes = megabytes;
  }

  call<Name extends keyof ThreadJobs>(
    name: Name,
    ...args: Parameters<ThreadJobs[Name]>
  ): Promise<ReturnType<ThreadJobs[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      (this.#worker ??= this.#start()).postMessage([name, ...args]);
      this.#waiting.push({ resolve, reject });
    });
  }

  run(stint: Stint): Promise<Outcome> {
    return this.call('run', stint);
  }

  forget(): void {
    // A worker that has failed holds nothing, and its next job will say why.
    if (this.#worker) this.call('forget').catch(() => {});
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    // The parent's flags, such as --input-type or a loader, are not meant for a worker.
    return new Worker(new URL('./solve-worker.js', import.meta.url), { execArgv: [] })
      .on('message', (result: unknown) => this.#waiting.shift()?.resolve(result))
      .on('error', (error) => {
        this.#failure = error;
        for (const { reject } of this.#waiting.splice(0)) reject(error);
      });
  }
}
