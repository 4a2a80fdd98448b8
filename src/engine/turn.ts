import { applyEmptyRules, applyLevelRules, transformLevel } from './effects/level.ts';
import { trimStacks } from './effects/lifecycle.ts';
import { collapse } from './effects/outcome.ts';
import { resolveOverlaps } from './effects/overlaps.ts';
import { applyDirectionWords, turnRiders } from './effects/steering.ts';
import { teleport } from './effects/teleport.ts';
import { transform } from './effects/transform.ts';
import { noteLayers } from './facts.ts';
import { WAIT } from './headings.ts';
import { LevelCollapse } from './limits.ts';
import { fall } from './movement/fall.ts';
import { moveRiders, moveWalkers, moveYou } from './movement/movers.ts';
import { read } from './reading/read.ts';
import type { Board } from './state/board.ts';

/** The order of a turn. Each phase returns at once when no rule needs it. */
function runPhases(board: Board, input: number): void {
  noteLayers(board);

  // All three waves use the rules that the turn began with.
  if (input !== WAIT) moveYou(board, input);
  moveWalkers(board);
  moveRiders(board);
  read(board);

  transform(board);
  read(board);

  teleport(board);
  turnRiders(board);
  trimStacks(board);
  read(board);

  fall(board);
  read(board);
  applyDirectionWords(board);
  noteLayers(board);
  fall(board);
  read(board);

  // A word destroyed here still counts for this turn's win.
  applyEmptyRules(board);
  applyLevelRules(board);
  resolveOverlaps(board);
  transformLevel(board);
  trimStacks(board);
  read(board);
}

/** Plays one input, a heading or WAIT, on a board that is still in play. */
export function playTurn(board: Board, input: number): void {
  board.idle = input === WAIT;
  board.firstNewAge = board.nextAge;
  board.startAsking();
  try {
    runPhases(board, input);
  } catch (error) {
    if (!(error instanceof LevelCollapse)) throw error;
    collapse(board, error.status);
  }
  const { status } = board.standing;
  if (status !== 'playing') board.events?.push({ kind: 'status', status });
}
