import { slideLevel } from '../effects/level.ts';
import { destroy } from '../effects/lifecycle.ts';
import { exists, is } from '../facts.ts';
import { HEADINGS, opposite } from '../headings.ts';
import type { Board } from '../state/board.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import { PULL, PUSH, WEAK } from '../traits.ts';
import type { MoveCause } from '../types.ts';
import { bookings } from './bookings.ts';
import { Failures, failuresLast } from './failures.ts';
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
import { lastBlocker, tryStep, type Attempt } from './step.ts';

export type WaveCause = Extract<MoveCause, 'you' | 'move' | 'shift'>;

const stages = new Stages();
const failures = new Failures(stages);

function giveUp(board: Board, mover: Thing, cause: WaveCause): void {
  if (!exists(board, mover)) return;
  const blocker = lastBlocker();
  if (mover.id !== NO_ID) {
    board.events?.push({
      kind: 'blocked',
      id: mover.id,
      at: board.geometry.places[mover.cell],
      heading: HEADINGS[mover.course],
      cause,
      by: blocker && blocker.id !== NO_ID ? blocker.id : null,
    });
    if (!blocker && is(board, board.level, PUSH | PULL)) slideLevel(board, mover.course, true);
  }
  if (is(board, mover, WEAK)) destroy(board, [mover], 'weak');
}

function face(board: Board, mover: Thing): void {
  if (mover.id !== NO_ID && mover.alive) board.turn(mover, mover.course);
}

/** A MOVE thing goes the way it heads, which a push may have changed, and turns round at one stage. */
function setCourse(board: Board, mover: Thing, stage: number): void {
  const hasHeading = mover.id !== NO_ID && mover.alive;
  if (hasHeading) mover.course = mover.heading;
  if (stage !== TURNING) return;
  mover.course = opposite(mover.course);
  if (!hasHeading) return;
  if (mover.hasTurnedRound) board.turnRoundAgain(mover);
  else board.turn(mover, mover.course);
  mover.hasTurnedRound = true;
}

/** The stage after a failed try, or NO_STAGE to give up. */
function nextStage(stage: number, attempt: Attempt, cause: WaveCause): number {
  if (stage === NO_PUSHING) return attempt === 'needs-push' ? PUSHING : WAITED;
  return stage < (cause === 'move' ? TURNED : TURNING) ? stage + 1 : NO_STAGE;
}

/** Gives one try to each mover at `stage`. */
function sweep(board: Board, movers: readonly Thing[], stage: number, cause: WaveCause): void {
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
    const attempt = tryStep(board, mover, mover.course, cause, stage !== NO_PUSHING);
    const next = attempt === 'stepped' ? NO_STAGE : nextStage(stage, attempt, cause);
    if (next !== NO_STAGE) {
      const isFirm =
        attempt !== 'needs-push' &&
        failuresLast(board) &&
        exists(board, mover) &&
        failures.note(board, movers, mover, attempt === 'jammed' ? JAMMED : BLOCKED);
      stages.put(index, isFirm ? Math.max(next, TURNING) : next);
      continue;
    }

    if (mover.isTurnUntold && mover.alive) board.tellTurn(mover);
    mover.goesLast = stage !== NO_PUSHING;
    if (attempt !== 'stepped') giveUp(board, mover, cause);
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

/** Moves things whose `course` and `stepsLeft` are set, one step each in every round. */
export function runWave(board: Board, movers: readonly Thing[], cause: WaveCause): void {
  // Alone, and unable to turn round, a mover would get the same answer at every stage.
  const skipsStages = movers.length === 1 && cause === 'you' && board.rules.allowsShortcuts;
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
      sweep(board, movers, stage, cause);
    bookings.endRound(board);
  }
}
