import { Worker } from 'node:worker_threads';
import type { StartWorker } from './types.ts';

export const startNodeWorker: StartWorker = (source, onMessage, onError) => {
  // The parent's flags, such as --input-type or a loader, are not meant for the worker.
  const worker = new Worker(new URL('./node-worker.js', import.meta.url), {
    workerData: source,
    execArgv: [],
  });
  worker.on('message', onMessage).on('error', onError);
  return () => void worker.terminate();
};
