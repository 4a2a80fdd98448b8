import { shatter } from '../effects/overlaps.ts';
import { opposite } from '../headings.ts';
import { motiveOf, type Motive } from '../motives.ts';
import { motiveFor } from '../questions/causes.ts';
import { companions, holders, is, mayBe, timesGiven } from '../questions/facts.ts';
import { isReversed, resists } from '../questions/hindrance.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { FALL_ORDER, FALL_WORDS } from '../words/falls.ts';
import { bookings } from './bookings.ts';
import { Outlook } from './look-ahead.ts';

const { WEAK } = TRAITS;
const FALLING = FALL_WORDS.map((word) => motiveOf(word, 'fall'));

interface Fall {
  readonly faller: Thing;
  readonly heading: number;
  readonly motive: Motive;
}

const outlook = new Outlook();

/** Returns whether anything happened. */
function dropOneCell(board: Board, { faller, heading, motive }: Fall): boolean {
  const next = faller.cell + board.geometry.offsets[heading];
  if (!faller.alive || board.geometry.isEdge[next] === 1 || resists(board, faller, heading)) return false;
  outlook.look(board, faller, heading, null);
  if (outlook.blocked || outlook.pushableCount > 0) return false;
  if (outlook.contact) bookings.resolve(board, outlook.contact);
  if (!faller.alive) return true;

  board.move(faller, next, motive);
  if (board.uses(WEAK))
    shatter(
      board,
      companions(board, faller).filter((other) => is(board, other, WEAK)),
    );
  return true;
}

/** Opposite directions cancel, count for count. */
function listFalls(board: Board): Fall[] {
  const falls: Fall[] = [];
  for (const way of FALL_ORDER) {
    const plain = FALLING[way];
    if (!board.uses(plain.trait)) continue;
    const against = FALLING[opposite(way)].trait;
    for (const faller of holders(board, plain.trait)) {
      if (
        mayBe(board, faller, against) &&
        timesGiven(board, faller, against) >= timesGiven(board, faller, plain.trait)
      )
        continue;
      const heading = isReversed(board, faller) ? opposite(way) : way;
      falls.push({ faller, heading, motive: motiveFor(board, faller, plain) });
    }
  }
  return falls;
}

function drop(board: Board, falls: readonly Fall[]): void {
  // Falling books nothing, and must not see the bookings of the last wave.
  bookings.startRound(false);
  // It goes round until all have been tried since anything last happened.
  for (let at = 0, resting = 0; resting < falls.length; at = (at + 1) % falls.length, resting++) {
    while (dropOneCell(board, falls[at])) resting = 0;
  }
}

export function fall(board: Board): void {
  const falls = listFalls(board);
  for (const { faller, heading } of falls) {
    if (faller.fellIn !== board.turnStamp) faller.firstFall = heading;
    faller.fellIn = board.turnStamp;
  }
  drop(board, falls);
}

/** A thing that was listed to fall earlier in the turn may fall only the first way that it was listed for. */
export function fallAgain(board: Board): void {
  const mayFall = ({ faller, heading }: Fall): boolean =>
    faller.fellIn !== board.turnStamp || faller.firstFall === heading;
  drop(board, listFalls(board).filter(mayFall));
}
