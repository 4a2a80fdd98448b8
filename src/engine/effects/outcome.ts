import type { LevelCollapse } from '../limits.ts';
import { read } from '../reading/read.ts';
import type { Board } from '../state/board.ts';
import type { Standing } from '../state/position.ts';
import { discard } from './lifecycle.ts';

/** Reported at the end of the turn, since the level may yet collapse. */
export function win(board: Board, ending: Standing['ending'], rule: string | null): void {
  if (board.standing.status !== 'won' || (ending && !board.standing.ending)) board.endingRule = rule;
  board.amend({ status: 'won', ending: board.standing.ending || ending });
}

export function collapse(board: Board, { status, rule }: LevelCollapse): void {
  for (const thing of board.grid.things().reverse()) discard(board, thing, 'level', rule);
  board.amend({ status, ending: 0, remains: [] });
  board.endingRule = rule;
  board.needsReading = true;
  read(board);
}
