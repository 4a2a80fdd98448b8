import type { StartWorker, WorkerMessage } from '../../../sandbox/types.ts';

export const startWebWorker: StartWorker = (source, onMessage, onError) => {
  const worker = new Worker(new URL('./sandbox.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => onMessage(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onError(new Error('The sandbox stopped.'));
  });
  worker.postMessage(source);
  return () => worker.terminate();
};
