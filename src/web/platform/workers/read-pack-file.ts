import { proxy, wrap } from 'comlink';
import type { StartWorker, WorkerMessage } from '../../../sandbox/types.ts';
import type { FileReading, Reader, StartSandbox } from './reader.worker.ts';

const startSandboxWorker: StartWorker = (source, onMessage, onError) => {
  const worker = new Worker(new URL('./sandbox.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => onMessage(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onError(new Error('The sandbox stopped.'));
  });
  worker.postMessage(source);
  return () => worker.terminate();
};

/**
 * Reads and checks a pack off the page's thread, in workers that are then thrown away. For a text, pass
 * `new File([text], name)`. It rejects when it is aborted, or when the file or the workers cannot be loaded.
 * A draft or a pack from a backup must open, so only a file that is being added is not `lenient`.
 */
export async function readPackFile(file: File, signal?: AbortSignal, lenient = true): Promise<FileReading> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  // The page owns both workers: in Chromium, one that has started another may outlive `terminate`.
  const kills = [(): void => worker.terminate()];
  let hasEnded = false;
  const startSandbox: StartSandbox = (...start) => {
    if (!hasEnded) kills.push(startSandboxWorker(...start));
  };
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      worker.addEventListener('error', () => reject(new Error('The pack reader stopped.')));
      wrap<Reader>(worker)(file, proxy(startSandbox), { lenient }).then(resolve, reject);
    });
  } finally {
    for (const kill of kills) kill();
    // A request for the sandbox may still be on its way.
    hasEnded = true;
  }
}
