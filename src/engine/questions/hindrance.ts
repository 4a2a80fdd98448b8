import { NO_HEADING, opposite } from '../headings.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { ruleIfAny } from './causes.ts';
import { is, mayBe, onOneLayer, timesGiven } from './facts.ts';

const { HOLD, REVERSE, STILL } = TRAITS;
/** By heading. */
const LOCKS = [TRAITS.LOCKEDRIGHT, TRAITS.LOCKEDDOWN, TRAITS.LOCKEDLEFT, TRAITS.LOCKEDUP];

export function isReversed(board: Board, thing: Thing): boolean {
  return mayBe(board, thing, REVERSE) && timesGiven(board, thing, REVERSE) % 2 === 1;
}

/** Whether a thing cannot go this way. With NO_HEADING, whether it can go no way at all. */
export function isStuck(board: Board, thing: Thing, heading: number): boolean {
  if (!board.rules.altersSteps) return false;
  const { level } = board;
  return (
    is(board, thing, STILL) ||
    (heading !== NO_HEADING && is(board, thing, LOCKS[heading])) ||
    (thing !== level && is(board, level, HOLD) && onOneLayer(board, thing, level))
  );
}

/** The same for a push, a pull or a fall, where REVERSE makes the opposite lock count. */
export function resists(board: Board, thing: Thing, heading: number): boolean {
  return (
    board.rules.altersSteps && isStuck(board, thing, isReversed(board, thing) ? opposite(heading) : heading)
  );
}

/** The sentence that keeps a stuck thing from going this way. */
export function ruleOfSticking(board: Board, thing: Thing, heading: number): string | null {
  return (
    ruleIfAny(board, thing, STILL) ??
    ruleIfAny(board, thing, LOCKS[heading]) ??
    ruleIfAny(board, board.level, HOLD) ??
    ruleIfAny(board, thing, LOCKS[opposite(heading)])
  );
}
