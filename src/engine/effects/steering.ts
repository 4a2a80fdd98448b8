import { NO_HEADING } from '../headings.ts';
import { EMPTY_NOUN, NAMES } from '../names.ts';
import { countOf } from '../questions/applying.ts';
import { ruleBehind } from '../questions/causes.ts';
import { candidates, companions, crowdedCandidates, is, mayBe, timesGiven } from '../questions/facts.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';

const { DETURN, SHIFT, SLEEP, TURN, TURNS } = TRAITS;

/** By heading. */
const DIRECTION_WORDS = [NAMES.RIGHT, NAMES.DOWN, NAMES.LEFT, NAMES.UP];

/** The heading that direction words give, or NO_HEADING. A tie goes to the next clockwise from `current`. */
export function steeredHeading(board: Board, thing: Thing, current: number): number {
  if (!mayBe(board, thing, TURNS) || is(board, thing, SLEEP)) return NO_HEADING;
  let best = NO_HEADING;
  let bestCount = 0;
  for (let turns = 1; turns <= 4; turns++) {
    const heading = (current + turns) & 3;
    const word = DIRECTION_WORDS[heading];
    const count = mayBe(board, thing, word.trait) ? countOf(board, thing, NAMES.IS, word) : 0;
    if (count <= bestCount) continue;
    best = heading;
    bestCount = count;
  }
  return best;
}

export function ruleOfHeading(board: Board, thing: Thing, heading: number): string | null {
  return ruleBehind(board, thing, DIRECTION_WORDS[heading].trait);
}

/** The quarter turns clockwise that TURN and DETURN give, which may be negative. */
export function spinOf(board: Board, thing: Thing): number {
  if ((!mayBe(board, thing, TURN) && !mayBe(board, thing, DETURN)) || is(board, thing, SLEEP)) return 0;
  return timesGiven(board, thing, TURN) - timesGiven(board, thing, DETURN);
}

export function ruleOfSpin(board: Board, thing: Thing, spin: number): string | null {
  return ruleBehind(board, thing, spin > 0 ? TURN : DETURN);
}

/** A vacant cell has no heading of its own: it takes one from a direction word, or at random. */
export function headingFor(board: Board, thing: Thing): number {
  if (thing.noun !== EMPTY_NOUN) return thing.heading;
  const given = steeredHeading(board, thing, NO_HEADING);
  return given === NO_HEADING ? board.draw(4) : given;
}

/** Applies the direction words, and then TURN and DETURN. */
export function steer(board: Board, thing: Thing): void {
  const heading = steeredHeading(board, thing, thing.heading);
  if (heading !== NO_HEADING && heading !== thing.heading)
    board.turn(thing, heading, ruleOfHeading(board, thing, heading));
  const spin = spinOf(board, thing);
  if (spin !== 0) board.turn(thing, (thing.heading + spin) & 3, ruleOfSpin(board, thing, spin));
}

export function steerAll(board: Board): void {
  const { givers } = board.rules.rollOf(TURNS);
  for (const thing of candidates(board, TURNS)) {
    const facts = givers[thing.noun];
    // Most have one direction word, and already head that way.
    const headsRightWay = facts.length === 1 && facts[0].target.heading === thing.heading;
    if (!headsRightWay || !board.rules.mayLeaveUnasked) steer(board, thing);
  }
}

export function turnRiders(board: Board): void {
  for (const shifter of crowdedCandidates(board, SHIFT)) {
    if (!is(board, shifter, SHIFT) || is(board, shifter, SLEEP)) continue;
    const rule = ruleBehind(board, shifter, SHIFT);
    for (const rider of companions(board, shifter)) board.turn(rider, shifter.heading, rule);
  }
}
