import { TEXT_NOUN } from '../names.ts';
import { candidates, is, keep, mayBe } from '../questions/facts.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';

const { BACK, BROKEN } = TRAITS;

function hasOtherBreakage(board: Board, thing: Thing): boolean {
  return (
    (thing.memory.isBroken || mayBe(board, thing, BROKEN)) &&
    thing.memory.isBroken !== is(board, thing, BROKEN)
  );
}

function flipBreakage(board: Board, thing: Thing): void {
  board.remember(thing, { isBroken: !thing.memory.isBroken });
}

/** Decides for all before noting any, since a thing's being broken can bear on another's. */
export function noteBroken(board: Board): void {
  const concerned = candidates(board, BROKEN);
  for (const thing of board.grid.thingsRemembering(({ isBroken }) => isBroken))
    if (!mayBe(board, thing, BROKEN)) concerned.push(thing);
  for (const thing of keep(board, concerned, hasOtherBreakage)) flipBreakage(board, thing);
}

export function noteBrokenTiles(board: Board): void {
  if (!board.rules.may(TEXT_NOUN, BROKEN) && !board.grid.doesAnyTileRemember()) return;
  const changed: Thing[] = [];
  for (let tile = board.grid.oldest[TEXT_NOUN]; tile; tile = tile.younger)
    if (hasOtherBreakage(board, tile)) changed.push(tile);
  for (const tile of changed) flipBreakage(board, tile);
}

export function noteIfBroken(board: Board, thing: Thing): void {
  if (hasOtherBreakage(board, thing)) flipBreakage(board, thing);
}

export function noteIfBack(board: Board, thing: Thing): void {
  if (is(board, thing, BACK) === thing.memory.backSince > 0) return;
  const backSince = thing.memory.backSince > 0 ? 0 : (board.standing.past?.number ?? 0) + 1;
  board.remember(thing, { backSince, retracing: null });
}

export function noteBack(board: Board): void {
  for (const thing of board.grid.thingsRemembering(({ backSince }) => backSince > 0))
    noteIfBack(board, thing);
  for (const thing of candidates(board, BACK)) noteIfBack(board, thing);
}

/** Begins the turn's draws for OFTEN and SELDOM. Under LEVEL IS AUTO the turn may have begun already. */
export function drawLots(board: Board): void {
  if (board.mark === board.turnMark) board.amend({ luck: board.standing.luck + 1 });
}

export function forgetPower(board: Board): void {
  board.knownPower = 0;
}
