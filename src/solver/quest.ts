import { scramble, type Need, type Simulation } from '../engine/search/index.ts';
import type { Budget } from './budget.ts';

/** What all the parts of one search share. */
export interface Quest {
  readonly start: Simulation;
  readonly avoid: Need | undefined;
  readonly lane: number;
  readonly budget: Budget;
}

/** Luck that is the same on every run, and differs from lane to lane. */
export function seedOf({ lane }: Quest, round: number): number {
  return scramble(lane + 1) + round;
}
