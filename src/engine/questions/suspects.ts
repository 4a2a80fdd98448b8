import { NAMES } from '../names.ts';
import type { Condition } from '../sentences/grammar.ts';
import type { Board } from '../state/board.ts';
import { oldestFirst, type Thing } from '../state/thing.ts';
import type { Trait } from '../words/traits.ts';

const { IDLE, ON, WITHOUT } = NAMES;

/** So few things of a noun are quicker to ask than to narrow down. */
const FEW = 3;
/** How many things it may pass over for each that it spares. Past that, as in deep stacks, asking is quicker. */
const MOST_EFFORT = 4;
const HERE = Int32Array.of(0);

function failsForAll({ idle, grid }: Board, noun: number, conditions: readonly Condition[]): boolean {
  for (let index = 0; index < conditions.length; index++) {
    const { name, negated, sought = noun } = conditions[index];
    if (name === IDLE && idle === negated) return true;
    if (name === WITHOUT && sought !== noun && (grid.census[sought] === 0) === negated) return true;
  }
  return false;
}

/** The first that wants a certain noun in a thing's cell, or ahead of it. */
function needAmong(conditions: readonly Condition[]): Condition | null {
  for (let index = 0; index < conditions.length; index++) {
    const { name, negated, sought } = conditions[index];
    if (sought !== undefined && name !== WITHOUT && !negated) return conditions[index];
  }
  return null;
}

/**
 * The only things of a noun that can have a trait now, oldest first, or null if all must be asked. Under
 * WALL ON KEY IS WEAK it looks from the few keys, and not from the many walls.
 */
export function suspectsOf(board: Board, noun: number, trait: Trait): Thing[] | null {
  const { rules, grid } = board;
  const count = grid.census[noun];
  if (count <= FEW || !rules.mayLeaveUnasked || rules.must(noun, trait)) return null;
  const givers = rules.rollOf(trait).givers[noun];
  const found: Thing[] = [];
  let budget = count * MOST_EFFORT;
  for (let index = 0; index < givers.length; index++) {
    const { conditions } = givers[index];
    if (failsForAll(board, noun, conditions)) continue;
    const need = needAmong(conditions);
    if (!need) return null;
    const offsets = need.name === ON ? HERE : board.geometry.offsets;
    if (grid.census[need.sought!] * offsets.length >= count) return null;
    for (let other = grid.oldest[need.sought!]; other; other = other.younger) {
      for (let at = 0; at < offsets.length; at++) {
        const cell = other.cell + offsets[at];
        if ((budget -= 1 + grid.population[cell]) < 0) return null;
        for (let thing = grid.top[cell]; thing; thing = thing.below)
          if (thing.noun === noun) found.push(thing);
      }
    }
  }
  return found.length < 2 ? found : oldestFirst(found).filter((thing, at) => thing !== found[at - 1]);
}
