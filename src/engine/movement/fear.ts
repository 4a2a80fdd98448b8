import { headingFor } from '../effects/steering.ts';
import { NO_HEADING, opposite } from '../headings.ts';
import { motiveOf } from '../motives.ts';
import { EMPTY_NOUN, NAMES } from '../names.ts';
import { motiveFrom } from '../questions/causes.ts';
import { candidates, factsOf, is, vacancies } from '../questions/facts.ts';
import type { Fact } from '../sentences/filing.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { bookings } from './bookings.ts';
import { launch } from './enlisting.ts';
import { isWayOpen } from './step.ts';

const { FEAR, SLEEP } = TRAITS;
const FLEEING = motiveOf('FEAR', 'fear');
/** In quarter turns clockwise: ahead, clockwise, anticlockwise, behind. */
const PREFERENCE = [0, 1, 3, 2];

/** The edge counts as vacant. */
function holdsTarget({ grid }: Board, cell: number, { target }: Fact): boolean {
  if (target.noun === EMPTY_NOUN) return grid.top[cell] === null;
  for (let other = grid.top[cell]; other; other = other.below) if (other.noun === target.noun) return true;
  return false;
}

function wayOut(board: Board, thing: Thing, threats: readonly number[], worst: number): number {
  if (threats.indexOf(worst) === threats.lastIndexOf(worst)) return opposite(threats.indexOf(worst));
  const ahead = headingFor(board, thing);
  const ways = PREFERENCE.map((turns) => (ahead + turns) & 3);
  return (
    ways.find((way) => (worst > 1 || threats[way] < worst) && isWayOpen(board, thing, way)) ?? NO_HEADING
  );
}

/** Sets a thing's flight, and returns whether it has one. */
function takesFright(board: Board, thing: Thing): boolean {
  const { offsets } = board.geometry;
  const isBeside = (fact: Fact): boolean =>
    offsets.some((offset) => holdsTarget(board, thing.cell + offset, fact));
  const fears = factsOf(board, thing, NAMES.FEAR, isBeside);
  if (fears.length === 0 || is(board, thing, SLEEP)) return false;
  const feared = Array.from(offsets, (offset) =>
    fears.filter((fact) => holdsTarget(board, thing.cell + offset, fact)),
  );
  const threats = feared.map(({ length }) => length);
  thing.stepsLeft = Math.max(...threats);
  thing.course = wayOut(board, thing, threats, thing.stepsLeft);
  thing.motive = motiveFrom(feared[threats.indexOf(thing.stepsLeft)][0], FLEEING);
  return thing.course !== NO_HEADING;
}

export function flee(board: Board): void {
  // Choosing a way must not see the bookings of the last wave.
  bookings.startRound(false);
  const timid = [...candidates(board, FEAR), ...vacancies(board, FEAR)];
  launch(
    board,
    timid.filter((thing) => takesFright(board, thing)),
  );
}
