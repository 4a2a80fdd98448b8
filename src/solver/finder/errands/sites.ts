import { FIRST_ORDINARY_NOUN } from '../../../engine/search/index.ts';
import type { Survey } from '../survey.ts';
import { HAZARD, LIVELY, MOVABLE } from '../terrain.ts';

// A site is a set of cells that are alike as places to take something. It is one of these, plus a multiple of SITE_SORTS.
/** A room's plain floor, a part of a barrier, or a room's lively cells. */
const ROOM = 0;
export const BARRIER = 1;
const LIVELY_PART = 2;
/** On some kind of object that has a word, or into some kind of load. */
const ON = 3;
const BUMP = 4;
export const SITE_SORTS = 5;

function siteOf({ board, plan, opening }: Survey, cell: number): number {
  const flags = plan.flags[cell];
  const room = opening.rooms.at[cell];
  if ((flags & MOVABLE) !== 0) return board.top[cell]!.kind * SITE_SORTS + BUMP;
  if ((flags & LIVELY) !== 0) return room * SITE_SORTS + LIVELY_PART;
  for (let thing = (flags & HAZARD) === 0 ? board.top[cell] : null; thing; thing = thing.below)
    if (thing.noun >= FIRST_ORDINARY_NOUN && opening.isNamed[thing.noun]) return thing.kind * SITE_SORTS + ON;
  return room * SITE_SORTS + (opening.rooms.isBarrier[room] ? BARRIER : ROOM);
}

/** One cell for each site among these, which come nearest first. Nearer cells are likelier. */
export function sitesAmong(survey: Survey, cells: Int32Array, count: number): Map<number, number> {
  const { dice, sites } = survey;
  const chosen = new Map<number, number>();
  const restlessness = dice.share() ** 2 / 2;
  for (let index = 0, last = 0; index < count; index++) {
    const cell = cells[index];
    const site = (sites[cell] ||= siteOf(survey, cell));
    if (site !== last && (!chosen.has(site) || dice.chance(restlessness))) chosen.set(site, cell);
    last = site;
  }
  return chosen;
}
