import { motiveFor } from '../questions/causes.ts';
import { shatter } from '../effects/overlaps.ts';
import { companions, holders, is } from '../questions/facts.ts';
import { motiveOf } from '../motives.ts';
import { DOWN } from '../headings.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { bookings } from './bookings.ts';
import { Outlook } from './look-ahead.ts';

const { FALL, WEAK } = TRAITS;

const FALLING = motiveOf('FALL', 'fall');
const outlook = new Outlook();

/** Returns whether anything happened. */
function dropOneCell(board: Board, faller: Thing): boolean {
  if (!faller.alive) return false;
  outlook.look(board, faller, DOWN, null);
  if (outlook.blocked || outlook.pushableCount > 0) return false;
  if (outlook.contact) bookings.resolve(board, outlook.contact);
  if (!faller.alive) return true;

  board.move(faller, faller.cell + board.geometry.offsets[DOWN], faller.motive);
  if (board.uses(WEAK))
    shatter(
      board,
      companions(board, faller).filter((other) => is(board, other, WEAK)),
    );
  return true;
}

export function fall(board: Board): void {
  const fallers = holders(board, FALL);
  for (const faller of fallers) faller.motive = motiveFor(board, faller, FALLING);
  // Falling books nothing, and must not see the bookings of the last wave.
  bookings.startRound(false);
  for (let dropped = true; dropped;) {
    dropped = false;
    for (const faller of fallers) while (dropOneCell(board, faller)) dropped = true;
  }
}
