import type { Status } from './types.ts';

export const LIMITS = {
  /** Objects of one name, or tiles of one word, in a cell. */
  stack: 6,
  /** Readings in a row while WORD has not settled. */
  readings: 200,
  /** Pushes and pulls in one turn. */
  pushes: 100_000,
  /** Conditions that depend on conditions. */
  conditionDepth: 80,
  /** Steps and pushes weighed in one turn. */
  tries: 5_000_000,
  /** Things that conditions look at in one turn. */
  looks: 20_000_000,
  /** Picks of stacked words in one run, and sentences in one reading. */
  picks: 5_000,
  /** Rules that MIMIC and a pack's own words add to one reading. */
  copies: 100_000,
  /** Rules that one of a pack's own words stands for. */
  definition: 200,
  /** Things that a level turns into. */
  remains: 50,
  objects: 20_000,
} as const;

export type Collapse = Extract<Status, 'destroyed' | 'infinite-loop' | 'too-complex'>;

/** Thrown from anywhere in a turn to end it at once with the level destroyed. */
export class LevelCollapse {
  readonly status: Collapse;
  readonly rule: string | null;

  constructor(status: Collapse, rule: string | null = null) {
    this.status = status;
    this.rule = rule;
  }
}

/** Outside a turn nothing may destroy the level, so a question that passes a limit gets `fallback`. */
export function unlessCollapsing<T>(ask: () => T, fallback: T): T {
  try {
    return ask();
  } catch (error) {
    if (error instanceof LevelCollapse) return fallback;
    throw error;
  }
}
