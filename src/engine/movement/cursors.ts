import { firstHeadingOf, HEADINGS, opposite, secondHeadingOf, WAIT, NO_HEADING } from '../headings.ts';
import { motiveOf } from '../motives.ts';
import { motiveFor, ruleBehind } from '../questions/causes.ts';
import { candidates, holders } from '../questions/facts.ts';
import { isReversed, isStuck } from '../questions/hindrance.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { face } from './bookings.ts';
import { tellStuck } from './enlisting.ts';
import { hasSecondPlayer } from './players.ts';

const { SELECT } = TRAITS;
const SELECTING = motiveOf('SELECT', 'select');
const CARRIED = motiveOf('SELECT', 'carry', 'unturned');

function leadsOn(board: Board, thing: Thing): boolean {
  const state = board.roleOf(thing)?.icon?.state;
  return state === 'open' || state === 'won';
}

function bearsCursor(board: Board, thing: Thing): boolean {
  const role = board.roleOf(thing);
  if (!role) return !thing.isTile && thing.name.text === 'LINE';
  return leadsOn(board, thing) || role.path?.state === 'open';
}

function footingIn(board: Board, cell: number, cursor: Thing): Thing | null {
  let footing = board.grid.top[cell];
  while (footing && (footing === cursor || !bearsCursor(board, footing))) footing = footing.below;
  return footing;
}

function standOn(cursor: Thing, footing: Thing | null, board: Board): void {
  cursor.footing = footing;
  cursor.footingIn = board.turnStamp;
  cursor.footingCell = cursor.cell;
}

export function noteFootings(board: Board): void {
  for (const cursor of candidates(board, SELECT))
    standOn(cursor, footingIn(board, cursor.cell, cursor), board);
}

/** A cursor goes with what it stands on, unless something has moved it already. */
export function carryCursors(board: Board): void {
  for (const cursor of holders(board, SELECT)) {
    const { footing, cell } = cursor;
    const isLeftBehind =
      cursor.footingIn === board.turnStamp && cursor.footingCell === cell && footing && footing.cell !== cell;
    if (!isLeftBehind || isStuck(board, cursor, NO_HEADING)) continue;
    board.move(cursor, footing.cell, CARRIED.because(ruleBehind(board, cursor, SELECT)));
    standOn(cursor, footing, board);
  }
}

function stepCursor(board: Board, cursor: Thing, heading: number): void {
  const motive = motiveFor(board, cursor, SELECTING);
  const isBackwards = isReversed(board, cursor);
  const course = isBackwards ? opposite(heading) : heading;
  const next = cursor.cell + board.geometry.offsets[course];
  const footing = footingIn(board, next, cursor);
  if (isStuck(board, cursor, course)) tellStuck(board, cursor, course);
  else if (!footing) {
    const at = board.geometry.places[cursor.cell];
    board.events?.push({ kind: 'no-way', id: cursor.id, at, heading: HEADINGS[course], rule: motive.rule });
  } else {
    face(board, cursor, course, isBackwards ? motive.reversed : motive);
    board.move(cursor, next, motive);
    standOn(cursor, footing, board);
  }
}

function offerIcons(board: Board, cursor: Thing): void {
  const icons = board.grid.stack(cursor.cell).filter((thing) => leadsOn(board, thing));
  if (icons.length === 0) return;
  const { rule } = motiveFor(board, cursor, SELECTING);
  board.events?.push({ kind: 'enter', id: cursor.id, icons: icons.map(({ id }) => id), rule });
}

/** Nothing blocks a cursor, and it pushes nothing. Waiting on an icon asks to enter it. */
export function moveCursors(board: Board): void {
  const first = firstHeadingOf(board.input);
  const heading = first === WAIT && !hasSecondPlayer(board) ? secondHeadingOf(board.input) : first;
  for (const cursor of holders(board, SELECT)) {
    if (heading !== WAIT) stepCursor(board, cursor, heading);
    else if (board.idle) offerIcons(board, cursor);
  }
}
