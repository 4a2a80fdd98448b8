import { onLevelLayer, slideLevel } from '../effects/level.ts';
import { headingFor } from '../effects/steering.ts';
import {
  companions,
  crowdedCandidates,
  holders,
  is,
  mayBe,
  timesGiven,
  traitsOf,
  vacancies,
} from '../facts.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, oldestFirst, type Thing } from '../state/thing.ts';
import { MOVE, SHIFT, SLEEP, YOU } from '../traits.ts';
import { runWave } from './wave.ts';

function isAwakeAnd(board: Board, thing: Thing, property: number): boolean {
  return traitsOf(board, thing, property | SLEEP) === property;
}

/** The things, and then the vacant cells, that move by this property. */
function selfMovers(board: Board, property: number): Thing[] {
  let movers = holders(board, property);
  if (board.uses(SLEEP)) movers = movers.filter((thing) => !is(board, thing, SLEEP));
  const cells = vacancies(board, property);
  return cells.length === 0
    ? movers
    : movers.concat(cells.filter((cell) => isAwakeAnd(board, cell, property)));
}

export function moveYou(board: Board, heading: number): void {
  if (!board.uses(YOU)) return;
  if (isAwakeAnd(board, board.level, YOU)) slideLevel(board, heading, true);
  const movers = selfMovers(board, YOU);
  for (let index = 0; index < movers.length; index++) {
    movers[index].course = heading;
    movers[index].stepsLeft = 1;
  }
  runWave(board, movers, 'you');
}

export function moveWalkers(board: Board): void {
  if (!board.uses(MOVE)) return;
  if (isAwakeAnd(board, board.level, MOVE)) slideLevel(board, board.standing.levelHeading, false);
  const movers = selfMovers(board, MOVE);
  for (let index = 0; index < movers.length; index++) {
    movers[index].course = headingFor(board, movers[index]);
    movers[index].stepsLeft = timesGiven(board, movers[index], MOVE);
  }
  runWave(board, movers, 'move');
}

export function moveRiders(board: Board): void {
  if (!board.uses(SHIFT)) return;
  const shifters = crowdedCandidates(board, SHIFT);
  if (shifters.length === 0 && !mayBe(board, board.level, SHIFT)) return;

  const stamp = freshStamp();
  const riders: Thing[] = [];
  const carry = (things: readonly Thing[], heading: number, steps: number): void => {
    for (const rider of things) {
      if (rider.markedIn !== stamp) {
        rider.markedIn = stamp;
        rider.course = heading;
        rider.stepsLeft = 0;
        riders.push(rider);
      }
      rider.stepsLeft += steps;
    }
  };
  for (const shifter of shifters) {
    const steps = timesGiven(board, shifter, SHIFT);
    if (steps > 0) carry(companions(board, shifter), shifter.heading, steps);
  }
  const levelSteps = timesGiven(board, board.level, SHIFT);
  if (levelSteps > 0)
    carry(onLevelLayer(board, board.grid.things()), board.standing.levelHeading, levelSteps);
  runWave(board, oldestFirst(riders), 'shift');
}
