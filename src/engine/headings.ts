import type { Heading, Move } from './types.ts';

/** Inside the engine a heading is its index here. The order is clockwise. */
export const HEADINGS: readonly Heading[] = ['right', 'down', 'left', 'up'];
export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;
export const NO_HEADING = -1;

export const WAIT = 4;
const FIRST_SET = ['R', 'D', 'L', 'U', 'W'] as const;

/** By input: a heading or WAIT, plus five for each step past no direction from the second set. */
export const MOVES: readonly Move[] = [
  ...FIRST_SET,
  ...(['R', 'D', 'L', 'U'] as const).flatMap((second) =>
    FIRST_SET.map((first): Move => (first === 'W' ? `${second}'` : `${first}+${second}'`)),
  ),
];

export function firstHeadingOf(input: number): number {
  return input % 5;
}

/** A heading, or WAIT. */
export function secondHeadingOf(input: number): number {
  return input < 5 ? WAIT : Math.floor(input / 5) - 1;
}

export function opposite(heading: number): number {
  return heading ^ 2;
}
