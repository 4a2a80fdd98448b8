import type { Board } from '../state/board.ts';
import { TRAITS, type Trait } from '../words/traits.ts';
import { meeting, ruleTouching } from './meeting.ts';
import { win } from './outcome.ts';

const { CONTROL, END, WIN } = TRAITS;

function reach(board: Board, goal: Trait): void {
  const winners = meeting(board, CONTROL, goal);
  if (winners.length > 0) win(board, goal === END ? 1 : 0, ruleTouching(board, winners[0], goal));
}

export function reachEnd(board: Board): void {
  reach(board, END);
}

export function reachWin(board: Board): void {
  reach(board, WIN);
}
