import { slideLevel } from '../effects/level.ts';
import { destroy } from '../effects/lifecycle.ts';
import { exists, is } from '../facts.ts';
import { HEADINGS, opposite } from '../headings.ts';
import { LevelCollapse, LIMITS } from '../limits.ts';
import type { Board } from '../state/board.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import { PULL, PUSH, WEAK } from '../traits.ts';
import type { MoveCause } from '../types.ts';
import { bookings } from './bookings.ts';
import { lastBlocker, tryStep } from './step.ts';

export type WaveCause = Extract<MoveCause, 'you' | 'move' | 'shift'>;

// Movers at the lowest stage go first, so those with a free way step before anyone pushes or turns round.
const NO_PUSHING = 0;
const PUSHING = 1;
const WAITED = 2;
const TURNING = 3;
const TURNED = 4;
/** For the remaining steps of a mover that once needed more than a free way. */
const LAST = 5;
const NO_STAGE = 6;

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

/** The stage after a failed try, or NO_STAGE to give up. */
function nextStage(stage: number, needsPush: boolean, cause: WaveCause): number {
  if (stage === NO_PUSHING) return needsPush ? PUSHING : WAITED;
  return stage < (cause === 'move' ? TURNED : TURNING) ? stage + 1 : NO_STAGE;
}

// The movers that have yet to finish this round's step. Only the first `waitingCount` are current.
const waiting: Thing[] = [];
let waitingCount = 0;

/** Gives one try to each mover at `stage`, and keeps those that have not finished. */
function sweep(board: Board, stage: number, cause: WaveCause): void {
  let kept = 0;
  let restartedUpTo = 0;
  let restartedRest = false;
  for (let index = 0; index < waitingCount; index++) {
    const mover = waiting[index];
    if (mover.stage !== stage) {
      waiting[kept++] = mover;
      continue;
    }
    if (++board.tries > LIMITS.tries) throw new LevelCollapse('too-complex');
    if (cause === 'move' && mover.id !== NO_ID && mover.alive) mover.course = mover.heading;
    if (stage === TURNING && cause === 'move') {
      mover.course = opposite(mover.course);
      face(board, mover);
    }
    const attempt = tryStep(board, mover, mover.course, cause, stage !== NO_PUSHING);
    if (attempt === 'stepped') {
      if (stage !== NO_PUSHING && stage !== LAST) {
        restart(restartedUpTo, kept);
        if (!restartedRest) restart(index + 1, waitingCount);
        restartedUpTo = kept;
        restartedRest = true;
      }
    } else {
      mover.stage = nextStage(stage, attempt === 'needs-push', cause);
      if (mover.stage !== NO_STAGE) {
        waiting[kept++] = mover;
        continue;
      }
      giveUp(board, mover, cause);
    }
    mover.stage = stage === NO_PUSHING ? NO_PUSHING : LAST;
  }
  waitingCount = kept;
  bookings.endSweep(board);
}

/** A step may have opened a way, so the stuck movers start again. This lets a queue advance as one. */
function restart(from: number, to: number): void {
  for (let index = from; index < to; index++) {
    const mover = waiting[index];
    if (mover.stage >= WAITED && mover.stage !== LAST) mover.stage = NO_PUSHING;
  }
}

function lowestStage(): number {
  let lowest = NO_STAGE;
  for (let index = 0; index < waitingCount; index++) lowest = Math.min(lowest, waiting[index].stage);
  return lowest;
}

/** Moves things whose `course` and `stepsLeft` are set, one step each in every round. */
export function runWave(board: Board, movers: readonly Thing[], cause: WaveCause): void {
  // Alone, and unable to turn round, a mover would get the same answer at every stage.
  const firstStage =
    movers.length === 1 && cause === 'you' && board.rules.allowsShortcuts ? LAST : NO_PUSHING;
  for (let index = 0; index < movers.length; index++) {
    movers[index].stage = firstStage;
    face(board, movers[index]);
  }

  for (let hasMore = movers.length > 0; hasMore;) {
    hasMore = false;
    waitingCount = 0;
    for (let index = 0; index < movers.length; index++) {
      const mover = movers[index];
      if (mover.stepsLeft === 0 || !exists(board, mover)) continue;
      if (--mover.stepsLeft > 0) hasMore = true;
      waiting[waitingCount++] = mover;
    }
    bookings.startRound(cause === 'shift');
    while (waitingCount > 0) sweep(board, lowestStage(), cause);
    bookings.endRound(board);
  }
}
