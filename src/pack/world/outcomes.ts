import type { Kind } from '../../engine/index.ts';

/** All that a pack remembers of play, by the ids of its proofs and maps. What is open is worked out from it. */
export interface Outcomes {
  readonly won: ReadonlySet<string>;
  /** A skipped proof opens the way on, and counts towards no gate. */
  readonly skipped: ReadonlySet<string>;
  /** A proof that was begun stays open, whatever becomes of the map. */
  readonly begun: ReadonlySet<string>;
  readonly bonuses: ReadonlySet<string>;
  readonly became: ReadonlyMap<string, readonly Kind[]>;
}

const NONE = new Set<string>();

export const NO_OUTCOMES: Outcomes = {
  won: NONE,
  skipped: NONE,
  begun: NONE,
  bonuses: NONE,
  became: new Map(),
};
