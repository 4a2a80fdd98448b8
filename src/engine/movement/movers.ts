import { motiveFor } from '../questions/causes.ts';
import { onLevelLayer, slideLevel } from '../effects/level.ts';
import { headingFor } from '../effects/steering.ts';
import {
  companions,
  crowdedCandidates,
  holders,
  is,
  mayBe,
  timesGiven,
  vacancies,
} from '../questions/facts.ts';
import { motiveOf, STEERING } from '../motives.ts';
import { WAIT } from '../headings.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, oldestFirst, type Thing } from '../state/thing.ts';
import { TRAITS, type Trait } from '../words/traits.ts';
import { runWave } from './wave.ts';

const { MOVE, SHIFT, SLEEP, YOU } = TRAITS;
const WALKING = motiveOf('MOVE', 'move');
const RIDING = motiveOf('SHIFT', 'shift');

function isAwakeAnd(board: Board, thing: Thing, property: Trait): boolean {
  return is(board, thing, property) && !is(board, thing, SLEEP);
}

/** The things, and then the vacant cells, that move by this property. */
function selfMovers(board: Board, property: Trait): Thing[] {
  let movers = holders(board, property);
  if (board.uses(SLEEP)) movers = movers.filter((thing) => !is(board, thing, SLEEP));
  const cells = vacancies(board, property);
  return cells.length === 0
    ? movers
    : movers.concat(cells.filter((cell) => isAwakeAnd(board, cell, property)));
}

export function moveYou(board: Board): void {
  const heading = board.input;
  if (heading === WAIT) return;
  if (isAwakeAnd(board, board.level, YOU)) slideLevel(board, heading, true, YOU);
  const movers = selfMovers(board, YOU);
  for (let index = 0; index < movers.length; index++) {
    movers[index].course = heading;
    movers[index].stepsLeft = 1;
    movers[index].motive = motiveFor(board, movers[index], STEERING);
  }
  runWave(board, movers);
}

export function moveWalkers(board: Board): void {
  if (isAwakeAnd(board, board.level, MOVE)) slideLevel(board, board.standing.levelHeading, false, MOVE);
  const movers = selfMovers(board, MOVE);
  for (let index = 0; index < movers.length; index++) {
    const mover = movers[index];
    // Without conditions, things of one noun are alike.
    const model =
      index > 0 && movers[index - 1].noun === mover.noun && !board.rules.hasConditions && movers[index - 1];
    mover.course = headingFor(board, mover);
    mover.stepsLeft = model ? model.stepsLeft : timesGiven(board, mover, MOVE);
    mover.motive = model ? model.motive : motiveFor(board, mover, WALKING);
  }
  runWave(board, movers);
}

export function moveRiders(board: Board): void {
  const shifters = crowdedCandidates(board, SHIFT);
  if (shifters.length === 0 && !mayBe(board, board.level, SHIFT)) return;

  const stamp = freshStamp();
  const riders: Thing[] = [];
  const carry = (things: readonly Thing[], shifter: Thing, heading: number, steps: number): void => {
    for (const rider of things) {
      if (rider.markedIn !== stamp) {
        rider.markedIn = stamp;
        rider.course = heading;
        rider.stepsLeft = 0;
        rider.motive = motiveFor(board, shifter, RIDING);
        riders.push(rider);
      }
      rider.stepsLeft += steps;
    }
  };
  for (const shifter of shifters) {
    const steps = timesGiven(board, shifter, SHIFT);
    if (steps > 0) carry(companions(board, shifter), shifter, shifter.heading, steps);
  }
  const levelSteps = timesGiven(board, board.level, SHIFT);
  if (levelSteps > 0)
    carry(onLevelLayer(board, board.grid.things()), board.level, board.standing.levelHeading, levelSteps);
  runWave(board, oldestFirst(riders));
}
