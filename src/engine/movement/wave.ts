import { slideLevel } from '../effects/level.ts';
import { destroy } from '../effects/lifecycle.ts';
import { exists, is } from '../facts.ts';
import { HEADINGS, opposite } from '../headings.ts';
import { LevelCollapse, LIMITS } from '../limits.ts';
import type { Board } from '../state/board.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import { MOVE, PULL, PUSH, WEAK, YOU } from '../traits.ts';
import type { MoveCause } from '../types.ts';
import { bookings } from './bookings.ts';
import { LAST, NO_PUSHING, NO_STAGE, PUSHING, Stages, TURNED, TURNING, WAITED } from './stages.ts';
import { lastBlocker, tryStep, type Attempt } from './step.ts';
import { isStuckForGood } from './stuck.ts';

export type WaveCause = Extract<MoveCause, 'you' | 'move' | 'shift'>;

const stages = new Stages();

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
function nextStage(stage: number, attempt: Attempt, futile: boolean, cause: WaveCause): number {
  if (futile && stage < TURNING) return TURNING;
  if (stage === NO_PUSHING) return attempt === 'needs-push' ? PUSHING : WAITED;
  return stage < (cause === 'move' ? TURNED : TURNING) ? stage + 1 : NO_STAGE;
}

function takeTry(board: Board, mover: Thing, stage: number, cause: WaveCause): Attempt {
  // Futile retries are not counted, so the limit is the same whether or not they are skipped.
  if (!(mover.stuck && stage < TURNING) && ++board.tries > LIMITS.tries)
    throw new LevelCollapse('too-complex');
  if (cause === 'move') {
    if (mover.id !== NO_ID && mover.alive) mover.course = mover.heading;
    if (stage === TURNING) {
      mover.course = opposite(mover.course);
      face(board, mover);
    }
  }
  const attempt = tryStep(board, mover, mover.course, cause, stage !== NO_PUSHING);
  mover.stuck =
    attempt !== 'stepped' &&
    stage !== LAST &&
    cause !== 'shift' &&
    isStuckForGood(board, mover, cause === 'you' ? YOU : MOVE);
  return attempt;
}

/** Gives one try to each mover at `stage`. */
function sweep(board: Board, movers: readonly Thing[], stage: number, cause: WaveCause): void {
  for (let index = stages.take(stage, 0); index >= 0; index = stages.take(stage, index)) {
    const mover = movers[index];
    const attempt = takeTry(board, mover, stage, cause);
    if (stage !== NO_PUSHING) mover.goesLast = true;
    if (attempt !== 'stepped') {
      const futile = mover.stuck && board.rules.allowsShortcuts;
      const next = nextStage(stage, attempt, futile, cause);
      if (next === NO_STAGE) giveUp(board, mover, cause);
      else stages.put(index, next, futile);
    } else if (stage === NO_PUSHING) mover.goesLast = false;
    else if (stage !== LAST) {
      // The step may have opened a way. Starting again lets a queue advance as one.
      stages.restart();
      if (stage >= WAITED) break;
    }
  }
  bookings.endSweep(board);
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
      mover.stuck = false;
      stages.put(index, mover.goesLast ? LAST : NO_PUSHING, false);
    }
    bookings.startRound(cause === 'shift');
    for (let stage = stages.lowest(); stage !== NO_STAGE; stage = stages.lowest())
      sweep(board, movers, stage, cause);
    bookings.endRound(board);
  }
}
