import { slideLevel } from '../effects/level.ts';
import { HEADINGS, opposite } from '../headings.ts';
import { holdersAndVacancies, is, keep } from '../questions/facts.ts';
import { isReversed, isStuck, ruleOfSticking } from '../questions/hindrance.ts';
import { aside, ruleBehind } from '../questions/causes.ts';
import type { Board } from '../state/board.ts';
import { NOBODY } from '../state/position.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import { TRAITS, type Trait } from '../words/traits.ts';
import { face } from './bookings.ts';
import { runWave } from './wave.ts';

const { HOLD, SLEEP } = TRAITS;

function isAwake(board: Board, thing: Thing): boolean {
  return !is(board, thing, SLEEP);
}

/** The things, and then the vacant cells, that move by this property. */
export function awakeHolders(board: Board, property: Trait): Thing[] {
  const movers = holdersAndVacancies(board, property);
  return board.uses(SLEEP) ? keep(board, movers, isAwake) : movers;
}

export function levelMovesBy(board: Board, property: Trait): boolean {
  const { level } = board;
  return board.rules.concernsLevel && is(board, level, property) && !is(board, level, SLEEP);
}

export function slideIf(board: Board, property: Trait, heading: number, turns: boolean): void {
  if (levelMovesBy(board, property)) slideLevel(board, heading, turns, property);
}

function ruleOfHolding(board: Board, { memory }: Thing): string | null {
  const holder = aside(board, () => board.grid.thingsWhere(({ id }) => id === memory.holder).at(0));
  return holder ? ruleBehind(board, holder, HOLD) : null;
}

export function tellStuck(board: Board, thing: Thing, heading: number): void {
  if (thing.id === NO_ID) return;
  board.events?.push({
    kind: 'stuck',
    id: thing.id,
    name: thing.name.text,
    type: thing.type,
    at: board.geometry.places[thing.cell],
    heading: HEADINGS[heading],
    rule: ruleOfSticking(board, thing, heading) ?? ruleOfHolding(board, thing),
  });
}

/** Applies REVERSE to a mover's course. One that is then stuck or held takes no step, though its own step turns it. */
function setsOff(board: Board, mover: Thing): boolean {
  if (isReversed(board, mover)) {
    mover.course = opposite(mover.course);
    mover.motive = mover.motive.reversed;
  }
  const { course, motive } = mover;
  if (!isStuck(board, mover, course) && mover.memory.holder === NOBODY) return true;
  if (motive.cause === 'you') tellStuck(board, mover, course);
  if (motive.isOwn) face(board, mover, course, motive);
  return false;
}

/** Runs a wave of things whose `course`, `stepsLeft` and `motive` are set, less those that cannot go. */
export function launch(board: Board, movers: readonly Thing[]): void {
  if (!board.rules.altersSteps) return runWave(board, movers);
  const going: Thing[] = [];
  for (let index = 0; index < movers.length; index++)
    if (setsOff(board, movers[index])) going.push(movers[index]);
  runWave(board, going);
}
