import { slideLevel } from '../effects/level.ts';
import { shatter } from '../effects/overlaps.ts';
import { exists, is } from '../facts.ts';
import type { Gait } from '../gaits.ts';
import { HEADINGS, opposite } from '../headings.ts';
import type { Board } from '../state/board.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import type { Kind } from '../types.ts';
import { bookings } from './bookings.ts';
import { Failures, failuresLast } from './failures.ts';
import { ruleOfBlocker } from './look-ahead.ts';
import {
  BLOCKED,
  JAMMED,
  LAST,
  NO_PUSHING,
  NO_STAGE,
  PUSHING,
  Stages,
  TURNED,
  TURNING,
  UNTRIED,
  WAITED,
} from './stages.ts';
import { lastOutlook, tryStep, type Attempt } from './step.ts';

const { PULL, PUSH, WEAK } = TRAITS;

const stages = new Stages();
const failures = new Failures(stages);

function kindOf({ name, type }: Thing): Kind {
  return { name: name.text, type };
}

function giveUp(board: Board, mover: Thing, { cause }: Gait, attempt: Attempt): void {
  if (!exists(board, mover)) return;
  const { blocker, pushables, pushableCount } = lastOutlook();
  if (mover.id !== NO_ID) {
    board.events?.push({
      kind: 'blocked',
      id: mover.id,
      at: board.geometry.places[mover.cell],
      heading: HEADINGS[mover.course],
      cause,
      by: blocker && blocker.id !== NO_ID ? blocker.id : null,
      obstacle: blocker && kindOf(blocker),
      pushing: attempt === 'jammed' ? kindOf(pushables[pushableCount - 1]) : null,
      rule: blocker && ruleOfBlocker(board, blocker),
    });
    if (!blocker && board.rules.concernsLevel) {
      const bumped = [PUSH, PULL].find((property) => is(board, board.level, property));
      if (bumped !== undefined) slideLevel(board, mover.course, true, bumped);
    }
  }
  if (is(board, mover, WEAK)) shatter(board, [mover]);
}

function face(board: Board, mover: Thing): void {
  if (mover.id !== NO_ID && mover.alive) board.turn(mover, mover.course, mover.motive);
}

/** A MOVE thing goes the way it heads, which a push may have changed, and turns round at one stage. */
function setCourse(board: Board, mover: Thing, stage: number): void {
  const hasHeading = mover.id !== NO_ID && mover.alive;
  if (hasHeading) mover.course = mover.heading;
  if (stage !== TURNING) return;
  mover.course = opposite(mover.course);
  if (!hasHeading) return;
  if (mover.hasTurnedRound) board.turnRoundAgain(mover);
  else board.turn(mover, mover.course, mover.motive);
  mover.hasTurnedRound = true;
}

/** The stage after a failed try, or NO_STAGE to give up. */
function nextStage(stage: number, attempt: Attempt, { cause }: Gait): number {
  if (stage === NO_PUSHING) return attempt === 'needs-push' ? PUSHING : WAITED;
  return stage < (cause === 'move' ? TURNED : TURNING) ? stage + 1 : NO_STAGE;
}

/** Gives one try to each mover at `stage`. */
function sweep(board: Board, movers: readonly Thing[], stage: number, gait: Gait): void {
  const { cause } = gait;
  for (let index = stages.take(stage, 0); index >= 0; index = stages.take(stage, index)) {
    const mover = movers[index];
    if (cause === 'move') {
      setCourse(board, mover, stage);
      if (stage === TURNING) {
        const known = failures.known(mover);
        stages.expect(index, known);
        if (known !== UNTRIED) {
          stages.put(index, TURNED);
          continue;
        }
      }
    }
    const attempt = tryStep(board, mover, mover.course, gait, stage !== NO_PUSHING);
    const next = attempt === 'stepped' ? NO_STAGE : nextStage(stage, attempt, gait);
    if (next !== NO_STAGE) {
      const isFirm =
        attempt !== 'needs-push' &&
        failuresLast(board) &&
        exists(board, mover) &&
        failures.note(board, movers, mover, attempt === 'jammed' ? JAMMED : BLOCKED);
      stages.put(index, isFirm ? Math.max(next, TURNING) : next);
      continue;
    }

    if (mover.isTurnUntold && mover.alive) board.tellTurn(mover, mover.motive);
    mover.goesLast = stage !== NO_PUSHING;
    if (attempt !== 'stepped') giveUp(board, mover, gait, attempt);
    failures.review(board);
    if (attempt === 'stepped' && stage !== NO_PUSHING && stage !== LAST) {
      // The step may have opened a way. Starting again lets a queue advance as one.
      stages.restart();
      if (stage >= WAITED) break;
    }
  }
  bookings.endSweep(board);
  failures.review(board);
}

/** Moves things whose `course`, `stepsLeft` and `motive` are set, one step each in every round. */
export function runWave(board: Board, movers: readonly Thing[], gait: Gait): void {
  const { cause } = gait;
  // Alone, and unable to turn round, a mover would get the same answer at every stage.
  const skipsStages = movers.length === 1 && cause === 'you' && board.rules.maySkip;
  for (let index = 0; index < movers.length; index++) {
    movers[index].goesLast = skipsStages;
    face(board, movers[index]);
  }

  for (let hasMore = movers.length > 0; hasMore;) {
    hasMore = false;
    stages.clear(movers.length);
    for (let index = 0; index < movers.length; index++) {
      const mover = movers[index];
      if (mover.stepsLeft === 0 || !exists(board, mover)) continue;
      if (--mover.stepsLeft > 0) hasMore = true;
      mover.place = index;
      mover.hasTurnedRound = mover.isTurnUntold = false;
      stages.put(index, mover.goesLast ? LAST : NO_PUSHING);
    }
    bookings.startRound(cause === 'shift');
    failures.startRound();
    for (let stage = stages.lowest(); stage !== NO_STAGE; stage = stages.lowest())
      sweep(board, movers, stage, gait);
    bookings.endRound(board);
  }
}
