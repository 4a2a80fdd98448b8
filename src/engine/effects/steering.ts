import { countOf } from '../conditions.ts';
import { candidates, companions, crowdedCandidates, is, mayBe } from '../facts.ts';
import { HEADINGS, NO_HEADING } from '../headings.ts';
import { EMPTY_NOUN, IS, named } from '../names.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { SHIFT, SLEEP, STEERED } from '../traits.ts';

const DIRECTION_WORDS = HEADINGS.map((heading) => named(heading.toUpperCase()));

/** The heading that direction words give, or NO_HEADING. A tie goes to the next clockwise from `current`. */
export function steeredHeading(board: Board, thing: Thing, current: number): number {
  if (!mayBe(board, thing, STEERED) || is(board, thing, SLEEP)) return NO_HEADING;
  let best = NO_HEADING;
  let bestCount = 0;
  for (let turns = 1; turns <= 4; turns++) {
    const heading = (current + turns) & 3;
    const count = countOf(board, thing, IS, DIRECTION_WORDS[heading]);
    if (count <= bestCount) continue;
    best = heading;
    bestCount = count;
  }
  return best;
}

/** A vacant cell has no heading of its own: it takes one from a direction word, or at random. */
export function headingFor(board: Board, thing: Thing): number {
  if (thing.noun !== EMPTY_NOUN) return thing.heading;
  const given = steeredHeading(board, thing, NO_HEADING);
  return given === NO_HEADING ? board.draw(4) : given;
}

export function steer(board: Board, thing: Thing): void {
  const heading = steeredHeading(board, thing, thing.heading);
  if (heading !== NO_HEADING) board.turn(thing, heading);
}

export function applyDirectionWords(board: Board): void {
  if (!board.uses(STEERED)) return;
  for (const thing of candidates(board, STEERED)) steer(board, thing);
}

export function turnRiders(board: Board): void {
  if (!board.uses(SHIFT)) return;
  for (const shifter of crowdedCandidates(board, SHIFT)) {
    if (!is(board, shifter, SHIFT) || is(board, shifter, SLEEP)) continue;
    for (const rider of companions(board, shifter)) board.turn(rider, shifter.heading);
  }
}
