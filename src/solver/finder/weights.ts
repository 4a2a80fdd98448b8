import type { Dice } from './dice.ts';

// The same for every level. One unit doubles the effort that something gets, or halves it for a reluctance.

/** What each sign of a position is worth. */
const SIGN_WORTH = {
  // What can still be done.
  mobility: 0.55,
  freshWords: 0.5,
  looseVerbs: 0.3,
  looseNouns: 0.2,
  looseGoal: 0.3,
  area: 0.3,
  loads: 0.3,
  nouns: 0.3,
  crowd: -0.25,
  // How near a win seems.
  hasGoal: 0.3,
  toGoal: -0.1,
  toGoalWord: -0.1,
  // The moves to here.
  length: -0.45,
  // The number of features of each sort.
  made: 0,
  madeChange: -0.35,
  broken: -0.1,
  brokenAfar: 0.45,
  fewer: -0.15,
  none: 0.15,
  more: -0.15,
  territory: 0.85,
  perch: -0.5,
  wordRoom: -0.5,
  thingRoom: -0.1,
  afar: 0,
  stack: -0.2,
  wordGone: -0.65,
  thingGone: 0.1,
  helm: -0.5,
  aimed: 0.5,
  cell: -0.5,
};

/** Each sign's place in a list of them. */
export const SIGN = Object.fromEntries(
  Object.keys(SIGN_WORTH).map((name, index) => [name, index]),
) as Readonly<typeof SIGN_WORTH>;

/** What the signs are worth between positions with the same features. */
export const QUALITY_WORTH = {
  freshWords: 1.05,
  area: 0.5,
  loads: 0.5,
  nouns: 0.5,
  hasGoal: 0.55,
  crowd: -0.15,
};

/**
 * What a niche gains from holding a title or a pair's, and for each doubling of the errands that led to it, and of the
 * wear on its setting and on its own errands.
 */
const STANDING_WORTH = { titled: 2.3, paired: 2.15, depth: -0.6, setting: -0.5, errands: -0.3 };

/** By sort of errand. */
const RELUCTANCE = {
  // Phrases.
  goal: -2.15,
  property: -1.2,
  verb: -0.95,
  extension: -0.65,
  change: -0.6,
  control: -0.5,
  long: -0.4,
  absent: 0.8,
  idle: 1,
  // Shoves.
  shoveThing: -0.1,
  shoveVital: -0.1,
  shoveRow: 0,
  shoveWord: 0.5,
  // Hauls, by where they end.
  thingLively: -1,
  thingRoom: -0.2,
  thingOn: 0,
  thingBarrier: 0.7,
  thingPark: 0.95,
  thingBump: 1.2,
  wordLively: 0.75,
  wordOn: 1,
  wordRoom: 1.2,
  wordBarrier: 1.45,
  wordBump: 1.5,
  wordPark: 1.75,
  // Reaching where the walker cannot go.
  aim: 0,
  ram: 0.25,
  cargo: 0.35,
  cross: 1.2,
  // The walker alone.
  wait: -0.75,
  enter: -0.5,
  fidget: -0.3,
  tour: 0.25,
  visit: 0.5,
  visitRoom: 2.05,
  // Along a known win.
  follow: -4,
};

/** The reluctance for each doubling of an errand's tries anywhere, in a setting and in a niche, and of its moves. */
export const WEAR = { anywhere: 0.3, setting: 0.65, niche: 0.7, moves: 0.08 };

export type Sort = keyof typeof RELUCTANCE;

/** Those that differ from one finder to another. */
export interface Weights {
  readonly signs: Readonly<typeof SIGN_WORTH>;
  readonly standing: Readonly<typeof STANDING_WORTH>;
  readonly reluctance: Readonly<typeof RELUCTANCE>;
}

export const USUAL_WEIGHTS: Weights = { signs: SIGN_WORTH, standing: STANDING_WORTH, reluctance: RELUCTANCE };

function changed<Name extends string>(
  table: Record<Name, number>,
  change: (weight: number) => number,
): Record<Name, number> {
  const entries = Object.entries<number>(table).map(([name, weight]) => [name, change(weight)]);
  return Object.fromEntries(entries) as Record<Name, number>;
}

/** Weights near the usual ones do as well on the whole, but each set suits other levels. */
export function weightsByChance(dice: Dice): Weights {
  const swing = (): number => 2 * dice.share() - 1;
  return {
    signs: changed(SIGN_WORTH, (worth) => worth * 2 ** swing() + 0.2 * swing()),
    standing: changed(STANDING_WORTH, (worth) => worth * 1.6 ** swing()),
    reluctance: changed(RELUCTANCE, (reluctance) => reluctance + swing()),
  };
}
