import type { Move } from '../play/actions.ts';

const MOVE = /(?:[UDLR]\+)?[UDLR]'|[UDLRW]/g;

/** Wins and attempts write their moves one after another, with no counts. */
export function isMoves(value: unknown): value is string {
  return typeof value === 'string' && value.replace(MOVE, '') === '';
}

export function splitMoves(moves: string): Move[] {
  return (moves.match(MOVE) ?? []) as Move[];
}

export function countMoves(moves: string): number {
  return moves.replace(/\+.|'/g, '').length;
}

/** Format 2 adds the second set's moves. A record without any stays at 1, which every release can read. */
export function formatFor(plays: readonly { readonly moves: string }[]): 1 | 2 {
  return plays.some(({ moves }) => moves.includes("'")) ? 2 : 1;
}
