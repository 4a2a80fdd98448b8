import type { Collapse } from '../limits.ts';
import { read } from '../reading/read.ts';
import type { Board } from '../state/board.ts';
import { discard } from './lifecycle.ts';

/** Reported at the end of the turn, since the level may yet collapse. */
export function win(board: Board, ending: boolean): void {
  board.amend({ status: 'won', ending: ending || board.standing.ending });
}

export function collapse(board: Board, status: Collapse): void {
  for (const thing of board.grid.things().reverse()) discard(board, thing, 'level');
  board.amend({ status, ending: false, became: [] });
  board.needsReading = true;
  read(board);
}
