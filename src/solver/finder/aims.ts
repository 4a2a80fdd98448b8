import { FIRST_ORDINARY_NOUN, TRAITS, type SearchBoard, type ThingView } from '../../engine/search/index.ts';
import type { FloorPlan } from './floor-plan.ts';
import type { Rooms } from './rooms.ts';
import { FIXED, GOAL, HAZARD, LIVELY, PUSHED } from './terrain.ts';

// A mouth is the last cell that the walker can stand on, in a line that goes on over a hazard.

const MOST_MOVERS_OF_A_NOUN = 3;

/** The objects that a sentence could set going, where there are few enough to follow each. */
export function moversOn({ lexicon, counts, oldest, rules }: SearchBoard): ThingView[] {
  const movers: ThingView[] = [];
  for (let noun = FIRST_ORDINARY_NOUN; noun < counts.length; noun++) {
    if (
      counts[noun] === 0 ||
      counts[noun] > MOST_MOVERS_OF_A_NOUN ||
      rules.may(noun, TRAITS.CONTROL) ||
      !lexicon.written.has(lexicon.nouns[noun])
    )
      continue;
    for (let thing = oldest[noun]; thing; thing = thing.younger) movers.push(thing);
  }
  return movers;
}

/**
 * What something that went on from `mouth`, where the walker cannot follow, would get to within so many free
 * cells: a cell where it would matter, or else a room as a negative number, or else zero.
 */
export function aimOf(
  { top }: SearchBoard,
  plan: FloorPlan,
  rooms: Rooms,
  mouth: number,
  step: number,
  length: number,
): number {
  const { flags, offsets } = plan;
  let beyond = 0;
  for (let cell = mouth + step, gaps = 0; gaps <= length && !plan.isReached(cell); cell += step, gaps++) {
    if ((flags[cell] & FIXED) !== 0) return (flags[cell] & LIVELY) !== 0 ? cell : beyond;
    if ((flags[cell] & (PUSHED | GOAL)) !== 0) return cell;
    for (let side = 0; side < 4; side++) {
      const next = cell + offsets[side];
      if (top[next]?.isTile && !plan.isBesideReached(next)) return cell;
    }
    if ((flags[cell] & HAZARD) === 0) beyond ||= -rooms.at[cell];
  }
  return beyond;
}

/** The mouth in the line ahead, or zero if a wall comes first. */
export function mouthAhead({ flags }: FloorPlan, from: number, step: number): number {
  for (let cell = from; (flags[cell + step] & FIXED) === 0; cell += step)
    if ((flags[cell + step] & HAZARD) !== 0) return cell;
  return 0;
}

/** Whether the level has a word that can send things off the way they head. */
export function hasLaunchers({ lexicon }: SearchBoard): boolean {
  return [...lexicon.written].some(
    ({ info }) => (info?.does?.moves === 'walks' || info?.does?.moves === 'others') && !info.does.control,
  );
}
