import { movesText } from '../../ui/wording.ts';
import type { Advice } from './adviser.ts';

/** How many of `turn` moves lead back to a position known to be winnable, if there is one to go back to. */
export function undoCount(advice: Advice, turn: number): number | null {
  const plan = advice.result === 'lost' || advice.result === 'undecided' ? advice.plan : null;
  return plan && turn - plan.from.length;
}

export function verdictText(advice: Advice, turn: number): string {
  const count = undoCount(advice, turn);
  switch (advice.result) {
    case 'searching':
      return 'Looking for a way to win from here…';
    case 'cancelled':
      return 'The search is cancelled.';
    case 'failed':
      return 'The solver could not run. Check your connection and try again.';
    case 'winnable':
      return 'This position can still be won.';
    case 'undecided':
      return `The solver cannot tell whether this position can be won. ${
        count === null
          ? 'It knows no solution to go back to.'
          : `A known solution is ${movesText(count)} back.`
      }`;
    case 'lost':
      if (count !== null)
        return `This position cannot be won. You need to undo ${advice.exact ? '' : 'at most '}${movesText(count)}.`;
      return advice.exact
        ? 'This proof cannot be won, even from its start.'
        : 'This position cannot be won. The solver cannot tell how far to undo.';
  }
}
