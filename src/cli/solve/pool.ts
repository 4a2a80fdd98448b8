import { on, setMaxListeners } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Task, Update } from './finding.ts';

/** Hands the tasks, in order, to worker threads. It resolves when all are done or the signal is aborted. */
export async function runTasks(
  tasks: readonly Task[],
  jobs: number,
  signal: AbortSignal,
  onUpdate: (index: number, update: Update) => void,
): Promise<void> {
  const queue = tasks.entries();
  const work = async (worker: Worker): Promise<void> => {
    for (const [index, task] of queue) {
      worker.postMessage(task);
      for await (const [update] of on(worker, 'message', { signal }) as AsyncIterable<[Update]>) {
        onUpdate(index, update);
        if (update.done) break;
      }
    }
  };

  // The parent's flags, such as --input-type or a loader, are not meant for a worker.
  const workers = Array.from(
    { length: Math.min(jobs, tasks.length) },
    () => new Worker(new URL('./solve-worker.js', import.meta.url), { execArgv: [] }),
  );
  // Each job may listen to the signal without Node suspecting a leak.
  setMaxListeners(workers.length + 1, signal);
  try {
    await Promise.all(workers.map(work));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
