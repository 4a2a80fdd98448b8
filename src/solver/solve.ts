import type { Simulation } from '../engine/search/index.ts';
import { DEFAULT_SECONDS } from './budget.ts';
import { Search } from './search.ts';
import type { SolveOptions, Verdict } from './types.ts';

/** Searches for a win from a simulation's present position, which it leaves as it is. */
export function solve(start: Simulation, options: SolveOptions = {}): Verdict {
  return new Search(start, options).run(options.seconds ?? DEFAULT_SECONDS);
}
