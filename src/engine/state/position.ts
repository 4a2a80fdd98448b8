import { DOWN } from '../headings.ts';
import type { Rulebook } from '../sentences/rulebook.ts';
import { hashText } from '../scramble.ts';
import type { Status } from '../types.ts';
import type { Thing } from './thing.ts';

/**
 * All that a later turn can depend on. Undo, clones, hashes and searches keep a standing whole and name none
 * of its fields, so new state is added here alone.
 */
export interface Position {
  /** Oldest first. Each has a kind, which never changes, and a place. */
  readonly things: readonly Thing[];
  readonly rules: Rulebook;
  readonly standing: Standing;
  /** Whether the latest input was a wait. Only the picture shows it. */
  readonly idle: boolean;
  readonly nextId: number;
  readonly nextAge: number;
}

/** The part of a position that is neither things nor rules. It seldom changes, and is replaced whole. */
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

/** Each field's first value, and the integer that tells its values apart, or null if play never reads it. */
type Fields<State> = {
  readonly [Field in keyof State]: readonly [
    opening: State[Field],
    code: ((value: State[Field]) => number) | null,
  ];
};

const STANDING: Fields<Standing> = {
  status: ['playing', hashText],
  ending: [false, null],
  became: [[], null],
  seed: [0, Number],
  levelHeading: [DOWN, Number],
  quarterTurns: [0, null],
  slideX: [0, null],
  slideY: [0, null],
};

function openingOf<State>(fields: Fields<State>): State {
  const names = Object.keys(fields) as (keyof State)[];
  return Object.fromEntries(names.map((name) => [name, fields[name][0]])) as State;
}

function coderOf<State>(fields: Fields<State>): (state: State) => number[] {
  const read = (Object.keys(fields) as (keyof State)[]).filter((name) => fields[name][1]);
  return (state) => read.map((name) => fields[name][1]!(state[name]));
}

export const OPENING_STANDING = openingOf(STANDING);
/** Equal for two standings that play alike. */
export const standingCodes = coderOf(STANDING);

export const GONE = 0;
export const PLACE_BITS = 17;

/** A thing's cell and heading, in PLACE_BITS. Cell 0 is on the border, so it can stand for a thing that is gone. */
export function placeOf(thing: Thing): number {
  return thing.alive ? thing.cell * 4 + thing.heading : GONE;
}
