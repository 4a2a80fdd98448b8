import { DOWN } from '../headings.ts';
import { hashOfList, hashText } from '../scramble.ts';
import type { Rulebook } from '../sentences/rulebook.ts';
import type { Kind, Status } from '../types.ts';
import type { Thing } from './thing.ts';

/**
 * All that a later turn can depend on. Undo, clones, hashes and searches keep a standing and a memory whole,
 * and name none of their fields, so new state is added here alone.
 */
export interface Position {
  /** Oldest first. Each has a kind, which never changes, a place and a memory. */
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
  /** With the status `won`: 1 if END won it, 2 if ALL IS DONE did, and else 0. */
  readonly ending: 0 | 1 | 2;
  /** With the status `transformed`: what the level became. */
  readonly remains: readonly Kind[];
  /** The random generator's state. */
  readonly seed: number;
  /** Counts the turns under OFTEN or SELDOM, and so picks their draws. */
  readonly luck: number;
  readonly levelHeading: number;
  readonly quarterTurns: number;
  readonly slideX: number;
  readonly slideY: number;
  /** The ID of the 3D object that answers to the player. */
  readonly viewer: number;
  /** The latest turn, on a level with the word BACK. */
  readonly past: PastTurn | null;
}

/** What a thing keeps besides its place. Nearly all things share the blank one. */
export interface Memory {
  /** For an icon or a path: the index of its piece in the level. */
  readonly role: number;
  /** The kind that it was before any transformation, if that differs and the level has the word REVERT. */
  readonly origin: number;
  /** The IDs of what holds it, and of the neighbour that it follows. */
  readonly holder: number;
  readonly followed: number;
  /** As last noted. */
  readonly isBroken: boolean;
  /** The number of the turn in which it was first noted as BACK, or 0, and the turn that it will take back next. */
  readonly backSince: number;
  readonly retracing: PastTurn | null;
  /** Equal for two memories that play alike, and 0 for the blank one. */
  readonly code: number;
}

/** What one thing did in a turn. */
export type Deed =
  | { readonly cell: number; readonly heading: number; readonly hasMoved: boolean }
  | { readonly former: { readonly kind: number; readonly heading: number; readonly origin: number } | null };

interface PastTurn {
  /** From 1. */
  readonly number: number;
  /** By ID. */
  readonly deeds: ReadonlyMap<number, Deed>;
  readonly earlier: PastTurn | null;
  /** A hash of this turn and all before it. */
  readonly code: number;
}

export const NOBODY = -1;

/** Each field's first value, and the integer that tells its values apart, or null if play never reads it. */
type Fields<State> = {
  readonly [Field in keyof State]: readonly [
    opening: State[Field],
    code: ((value: State[Field]) => number) | null,
  ];
};

const codeOfPast = (turn: PastTurn | null): number => turn?.code ?? 0;

const STANDING: Fields<Standing> = {
  status: ['playing', hashText],
  ending: [0, null],
  remains: [[], null],
  seed: [0, Number],
  luck: [0, Number],
  levelHeading: [DOWN, Number],
  quarterTurns: [0, null],
  slideX: [0, null],
  slideY: [0, null],
  viewer: [NOBODY, Number],
  past: [null, codeOfPast],
};

const MEMORY: Fields<Memory> = {
  role: [NOBODY, Number],
  origin: [NOBODY, Number],
  holder: [NOBODY, Number],
  followed: [NOBODY, Number],
  isBroken: [false, Number],
  backSince: [0, Number],
  retracing: [null, codeOfPast],
  code: [0, null],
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
export const BLANK_MEMORY = openingOf(MEMORY);
/** Equal for two standings that play alike. */
export const standingCodes = coderOf(STANDING);
const memoryCodes = coderOf(MEMORY);

const BLANK_CODE = hashOfList(memoryCodes(BLANK_MEMORY));

export function memoryWith(memory: Memory, change: Partial<Memory>): Memory {
  const changed = { ...memory, ...change };
  const code = hashOfList(memoryCodes(changed)) ^ BLANK_CODE;
  return code === 0 ? BLANK_MEMORY : { ...changed, code };
}

/** For a search that has not met BACK in force. */
export function withoutPast(standing: Standing): Standing {
  return standing.past ? { ...standing, past: null } : standing;
}
