import { DOWN } from '../headings.ts';
import type { Status } from '../types.ts';

/** The part of the state that is neither things nor rules. It seldom changes, and is replaced whole. */
export interface Standing {
  readonly status: Status;
  readonly ending: boolean;
  readonly became: readonly string[];
  /** The random generator's state. */
  readonly seed: number;
  readonly levelHeading: number;
  readonly quarterTurns: number;
  readonly slideX: number;
  readonly slideY: number;
}

export const OPENING_STANDING: Standing = {
  status: 'playing',
  ending: false,
  became: [],
  seed: 0,
  levelHeading: DOWN,
  quarterTurns: 0,
  slideX: 0,
  slideY: 0,
};

/** Mixes the bits of a 32-bit integer, so that near inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
