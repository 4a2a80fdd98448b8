import type { Heading, Move } from './types.ts';

/** Inside the engine a heading is its index here. The order is clockwise. */
export const HEADINGS: readonly Heading[] = ['right', 'down', 'left', 'up'];
export const DOWN = 1;
export const NO_HEADING = -1;

/** By heading, then the wait. */
export const MOVES: readonly Move[] = ['R', 'D', 'L', 'U', 'W'];
export const WAIT = 4;

export function opposite(heading: number): number {
  return heading ^ 2;
}
