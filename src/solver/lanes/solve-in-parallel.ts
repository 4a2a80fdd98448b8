import type { Simulation } from '../../engine/search/index.ts';
import { DEFAULT_MEGABYTES, DEFAULT_SECONDS } from '../budget.ts';
import type { SolveOptions, Verdict } from '../types.ts';
import { Crew } from './crew.ts';
import { NodeThread, usualThreads } from './node-thread.ts';

export interface ParallelOptions extends Omit<SolveOptions, 'lane' | 'clock'> {
  /** The number of threads, each with `megabytes` of its own. The default is one a core, as memory allows. */
  readonly jobs?: number;
  /** Ends the search early, with what it has found. */
  readonly signal?: AbortSignal;
}

/** `solve` on worker threads, under Node. */
export async function solveInParallel(start: Simulation, options: ParallelOptions = {}): Promise<Verdict> {
  const {
    seconds = DEFAULT_SECONDS,
    megabytes = DEFAULT_MEGABYTES,
    jobs = usualThreads(megabytes),
  } = options;
  const { shortest, avoid, maxMoves, signal, onProgress } = options;
  if (!Number.isInteger(jobs) || jobs < 1) throw new RangeError(`jobs is a whole number from 1, not ${jobs}`);
  const threads = Array.from({ length: jobs }, () => new NodeThread(megabytes));
  const crew = new Crew(start, { win: { shortest, avoid, maxMoves } }, threads);
  const stop = (): void => crew.pause();
  signal?.addEventListener('abort', stop);
  try {
    return (await crew.run(signal?.aborted ? 0 : seconds, ({ verdict }) => onProgress?.(verdict))).verdict;
  } finally {
    signal?.removeEventListener('abort', stop);
    await Promise.all(threads.map((thread) => thread.close()));
  }
}
