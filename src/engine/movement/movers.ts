import { onLevelLayer, slideLevel } from '../effects/level.ts';
import { headingFor } from '../effects/steering.ts';
import { DOWN, LEFT, RIGHT, UP } from '../headings.ts';
import { motiveOf, type Motive } from '../motives.ts';
import { motiveFor } from '../questions/causes.ts';
import { companions, crowdedCandidates, mayBe, timesGiven } from '../questions/facts.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { awakeHolders, launch, levelMovesBy, slideIf } from './enlisting.ts';

const { CHILL, MOVE, SHIFT } = TRAITS;
const WALKS = [motiveOf('MOVE', 'move'), motiveOf('AUTO', 'auto'), motiveOf('CHILL', 'chill')];
const NUDGES = [
  [motiveOf('NUDGERIGHT', 'nudge', 'unturned'), RIGHT],
  [motiveOf('NUDGEUP', 'nudge', 'unturned'), UP],
  [motiveOf('NUDGELEFT', 'nudge', 'unturned'), LEFT],
  [motiveOf('NUDGEDOWN', 'nudge', 'unturned'), DOWN],
] as const;
const RIDING = motiveOf('SHIFT', 'shift');

/** Adds the things that walk by one word to any `movers`. One that is listed already gains the steps, and keeps its manner. */
function listWalkers(board: Board, plain: Motive, stamp: number, movers: Thing[] | null): Thing[] {
  const walkers = awakeHolders(board, plain.trait);
  let noun = -1;
  let steps = 0;
  let motive = plain;
  for (let index = 0; index < walkers.length; index++) {
    const walker = walkers[index];
    // Without conditions, things of one noun are alike.
    if (walker.noun !== noun || board.rules.hasConditions) {
      noun = walker.noun;
      steps = timesGiven(board, walker, plain.trait);
      motive = motiveFor(board, walker, plain);
    }
    if (walker.markedIn === stamp) walker.stepsLeft += steps;
    else {
      walker.markedIn = stamp;
      walker.course = plain.trait === CHILL ? board.draw(4) : headingFor(board, walker);
      walker.stepsLeft = steps;
      walker.motive = motive;
      movers?.push(walker);
    }
  }
  return movers ?? walkers;
}

function walkLevel(board: Board): void {
  slideIf(board, MOVE, board.standing.levelHeading, false);
  if (levelMovesBy(board, CHILL)) slideLevel(board, board.draw(4), true, CHILL);
}

export function moveWalkers(board: Board): void {
  if (board.rules.concernsLevel) walkLevel(board);
  const stamp = freshStamp();
  let movers: Thing[] | null = null;
  for (let index = 0; index < WALKS.length; index++) {
    if (board.uses(WALKS[index].trait)) movers = listWalkers(board, WALKS[index], stamp, movers);
  }
  if (movers !== null) launch(board, movers);
}

/** Each direction has a wave of its own. */
export function nudge(board: Board): void {
  for (const [plain, heading] of NUDGES) {
    if (!board.uses(plain.trait)) continue;
    slideIf(board, plain.trait, heading, false);
    const movers = awakeHolders(board, plain.trait);
    for (const mover of movers) {
      mover.course = heading;
      mover.stepsLeft = timesGiven(board, mover, plain.trait);
      mover.motive = motiveFor(board, mover, plain);
    }
    launch(board, movers);
  }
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
  launch(board, riders);
}
