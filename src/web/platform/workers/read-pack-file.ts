import { proxy, type Remote, wrap } from 'comlink';
import type { OnProgress } from '../../../pack/formats/format.ts';
import type { StartWorker, WorkerMessage } from '../../../sandbox/types.ts';
import type { FileAt, FileReading, LevelsReading, Reader, StartSandbox } from './reader.worker.ts';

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

/** Lends a reader, in workers that are then thrown away. It rejects when it is aborted, or when they cannot be loaded. */
async function withReader<Result>(
  signal: AbortSignal | undefined,
  work: (reader: Remote<Reader>, startSandbox: StartSandbox) => Promise<Result>,
): Promise<Result> {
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
      work(wrap<Reader>(worker), proxy(startSandbox)).then(resolve, reject);
    });
  } finally {
    for (const kill of kills) kill();
    // A request for the sandbox may still be on its way.
    hasEnded = true;
  }
}

/**
 * Reads and checks a pack off the page's thread. For a text, pass `new File([text], name)`. A draft or a pack
 * from a backup must open, so only a file that is being added is not `lenient`.
 */
export function readPackFile(file: File, signal?: AbortSignal, lenient = true): Promise<FileReading> {
  return withReader(signal, (reader, startSandbox) => reader.read(file, startSandbox, { lenient }));
}

/** The same for a zip, a folder or a level of Baba Is You. */
export function importLevelFiles(
  files: readonly FileAt[],
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<LevelsReading> {
  return withReader(signal, (reader) => reader.importLevels(files, proxy(onProgress)));
}
