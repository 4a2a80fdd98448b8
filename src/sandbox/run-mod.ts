import { HEAD_START_MILLISECONDS, PACE_LAPS, PACE_LAP_STEPS } from './limits.ts';
import type { Outcome, StartWorker } from './types.ts';

function runLap(steps: number, seed: number): number {
  let value = seed;
  for (let step = 0; step < steps; step++) value = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) ^ step;
  return value;
}

/**
 * QuickJS does not count what a built-in such as `sort` does, so the mod also races a fixed amount of work.
 * A busy or slow machine holds both back alike, where a clock would run on. It returns a function that stops.
 */
function pace(onFinish: () => void): () => void {
  // Each lap takes the last one's result, so that no compiler drops the work.
  const lap = (left: number, seed: number): void => {
    if (left === 0) onFinish();
    else timer = setTimeout(lap, 0, left - 1, runLap(PACE_LAP_STEPS, seed));
  };
  let timer = setTimeout(() => lap(PACE_LAPS, 1), HEAD_START_MILLISECONDS);
  return () => clearTimeout(timer);
}

/** Runs a CommonJS source in a worker of its own. It rejects only when the worker itself is broken. */
export async function runMod(source: string, startWorker: StartWorker): Promise<Outcome> {
  let stopPace: (() => void) | undefined;
  let kill: (() => void) | undefined;
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      kill = startWorker(
        source,
        (message) => {
          // A slow start is the host's doing, so it does not count against the mod.
          if (message.kind !== 'started') resolve(message);
          else stopPace = pace(() => resolve({ kind: 'limit', limit: 'time' }));
        },
        reject,
      );
    });
  } finally {
    stopPace?.();
    kill?.();
  }
}
