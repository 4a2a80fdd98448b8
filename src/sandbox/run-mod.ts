import { MAX_MILLISECONDS } from './limits.ts';
import type { Outcome, StartWorker } from './types.ts';

/** Runs a CommonJS source in a worker of its own. It rejects only when the worker itself is broken. */
export async function runMod(source: string, startWorker: StartWorker): Promise<Outcome> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let kill: (() => void) | undefined;
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      kill = startWorker(
        source,
        (message) => {
          // A slow start is the host's doing, so it does not count against the mod.
          if (message.kind !== 'started') resolve(message);
          else timer = setTimeout(() => resolve({ kind: 'limit', limit: 'time' }), MAX_MILLISECONDS);
        },
        reject,
      );
    });
  } finally {
    clearTimeout(timer);
    kill?.();
  }
}
