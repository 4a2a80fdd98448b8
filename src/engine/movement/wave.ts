import { slideLevel } from '../effects/level.ts';
import { shatter } from '../effects/overlaps.ts';
import { exists, is } from '../questions/facts.ts';
import { HEADINGS, opposite } from '../headings.ts';
import { isStuck } from '../questions/hindrance.ts';
import type { Board } from '../state/board.ts';
import { NO_ID, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import type { Kind } from '../types.ts';
import { bookings, face } from './bookings.ts';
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
import { lastOutlook, tryStep, type StepResult } from './step.ts';

const { PULL, PUSH, WEAK } = TRAITS;

const stages = new Stages();
const failures = new Failures(stages);

function kindOf({ name, type }: Thing): Kind {
  return { name: name.text, type };
}

function bumpLevel(board: Board, heading: number): void {
  const bumped = [PUSH, PULL].find((property) => is(board, board.level, property));
  if (bumped !== undefined) slideLevel(board, heading, true, bumped);
}

function giveUp(board: Board, mover: Thing, result: StepResult): void {
  if (!exists(board, mover)) return;
  const { blocker, pushables, pushableCount } = lastOutlook();
  if (mover.id !== NO_ID) {
    board.events?.push({
      kind: 'blocked',
      id: mover.id,
      at: board.geometry.places[mover.cell],
      heading: HEADINGS[mover.course],
      cause: mover.motive.cause,
      by: blocker && blocker.id !== NO_ID ? blocker.id : null,
      obstacle: blocker && kindOf(blocker),
      pushing: result === 'jammed' ? kindOf(pushables[pushableCount - 1]) : null,
      rule: blocker && ruleOfBlocker(board, blocker, mover.course),
    });
    if (!blocker && board.rules.concernsLevel) bumpLevel(board, mover.course);
  }
  if (is(board, mover, WEAK)) shatter(board, [mover]);
}

/** A walker goes the way it heads, which a push may have changed, and may turn round at one stage. */
function setCourse(board: Board, mover: Thing, turnsRound: boolean): void {
  const hasHeading = mover.id !== NO_ID && mover.alive;
  if (hasHeading)
    mover.course = mover.motive.stance === 'backwards' ? opposite(mover.heading) : mover.heading;
  if (!turnsRound) return;
  mover.course = opposite(mover.course);
  if (!hasHeading) return;
  if (mover.hasTurnedRound) board.turnRoundAgain(mover);
  else board.turn(mover, opposite(mover.heading), mover.motive.rule);
  mover.hasTurnedRound = true;
}

function finish(board: Board, mover: Thing, stage: number): void {
  if (mover.isTurnUntold && mover.alive) board.tellTurn(mover, mover.motive.rule);
  mover.goesLast = stage !== NO_PUSHING;
}

/** The stage after a failed try, or NO_STAGE to give up. */
function nextStage(stage: number, result: StepResult, turnsRound: boolean): number {
  if (stage === NO_PUSHING) return result === 'needs-push' ? PUSHING : WAITED;
  return stage < (turnsRound ? TURNED : TURNING) ? stage + 1 : NO_STAGE;
}

/** After a failed try: sends a mover on to a later stage. */
function defer(board: Board, movers: readonly Thing[], mover: Thing, result: StepResult, next: number): void {
  const isFirm =
    result !== 'needs-push' &&
    failuresLast(board) &&
    exists(board, mover) &&
    failures.note(board, movers, mover, result === 'jammed' ? JAMMED : BLOCKED);
  stages.put(mover.place, isFirm ? Math.max(next, TURNING) : next);
}

/** Gives one try to each mover at `stage`. */
function sweep(board: Board, movers: readonly Thing[], stage: number): void {
  for (let index = stages.take(stage, 0); index >= 0; index = stages.take(stage, index)) {
    const mover = movers[index];
    const { followsHeading, turnsRound } = mover.motive;
    if (followsHeading) {
      setCourse(board, mover, turnsRound && stage === TURNING);
      if (board.rules.altersSteps && isStuck(board, mover, mover.course)) {
        finish(board, mover, stage);
        continue;
      }
      if (turnsRound && stage === TURNING) {
        const known = failures.known(mover);
        stages.expect(index, known);
        if (known !== UNTRIED) {
          stages.put(index, TURNED);
          continue;
        }
      }
    }
    const result = tryStep(board, mover, stage !== NO_PUSHING);
    const next = result === 'stepped' ? NO_STAGE : nextStage(stage, result, turnsRound);
    if (next !== NO_STAGE) {
      defer(board, movers, mover, result, next);
      continue;
    }

    finish(board, mover, stage);
    if (result !== 'stepped') giveUp(board, mover, result);
    failures.review(board);
    if (result === 'stepped' && stage !== NO_PUSHING && stage !== LAST) {
      // The step may have opened a way. Starting again lets a queue advance as one.
      stages.restart();
      if (stage >= WAITED) break;
    }
  }
  bookings.endSweep(board);
  failures.review(board);
}

/** Alone, and unable to turn round, a mover would get the same answer at every stage. */
function stepAlone(board: Board, mover: Thing): void {
  face(board, mover, mover.course, mover.motive);
  bookings.startRound(false);
  const result = tryStep(board, mover, true);
  if (result !== 'stepped') giveUp(board, mover, result);
  bookings.endSweep(board);
  bookings.endRound(board);
}

/** Returns whether any mover has steps left after this one. */
function runRound(board: Board, movers: readonly Thing[], sidestepsClear: boolean): boolean {
  let hasMore = false;
  stages.clear(movers.length);
  bookings.startRound(sidestepsClear);
  failures.startRound();
  for (let index = 0; index < movers.length; index++) {
    const mover = movers[index];
    if (mover.stepsLeft === 0 || !exists(board, mover)) continue;
    if (--mover.stepsLeft > 0) hasMore = true;
    mover.place = index;
    mover.hasTurnedRound = mover.isTurnUntold = false;
    stages.put(index, mover.goesLast ? LAST : NO_PUSHING);
  }
  for (let stage = stages.lowest(); stage !== NO_STAGE; stage = stages.lowest()) sweep(board, movers, stage);
  bookings.endRound(board);
  return hasMore;
}

/** Moves things whose `course`, `stepsLeft` and `motive` are set, one step each in every round. */
export function runWave(board: Board, movers: readonly Thing[]): void {
  if (movers.length === 0) return;
  const { cause } = movers[0].motive;
  if (movers.length === 1 && cause === 'you' && board.rules.maySkip) return stepAlone(board, movers[0]);
  for (let index = 0; index < movers.length; index++) {
    const mover = movers[index];
    mover.goesLast = false;
    face(board, mover, mover.course, mover.motive);
  }
  while (runRound(board, movers, cause === 'shift'));
}
