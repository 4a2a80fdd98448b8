import type { LevelCollapse } from '../limits.ts';
import { read } from '../reading/read.ts';
import type { Board } from '../state/board.ts';
import { discard } from './lifecycle.ts';

/** Reported at the end of the turn, since the level may yet collapse. */
export function win(board: Board, ending: boolean, rule: string | null): void {
  if (board.standing.status !== 'won' || (ending && !board.standing.ending)) board.endingRule = rule;
  board.amend({ status: 'won', ending: ending || board.standing.ending });
}

export function collapse(board: Board, { status, rule }: LevelCollapse): void {
  for (const thing of board.grid.things().reverse()) discard(board, thing, 'level', rule);
  board.amend({ status, ending: false, became: [] });
  board.endingRule = rule;
  board.needsReading = true;
  read(board);
}
