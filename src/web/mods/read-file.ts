import { wrap } from 'comlink';
import type { FileReading, Reader } from './reader.worker.ts';

/**
 * Reads and checks a pack off the page's thread, in workers that are then thrown away. For a text, pass
 * `new File([text], name)`. It rejects when it is aborted, or when the file or the workers cannot be loaded.
 */
export async function readPackFile(file: File, signal?: AbortSignal): Promise<FileReading> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      worker.addEventListener('error', () => reject(new Error('The pack reader stopped.')));
      wrap<Reader>(worker)(file).then(resolve, reject);
    });
  } finally {
    // This ends the sandbox's worker too.
    worker.terminate();
  }
}
