import { motiveOf } from '../motives.ts';
import { motiveFor } from '../questions/causes.ts';
import { is } from '../questions/facts.ts';
import { hashOfList } from '../scramble.ts';
import type { Board } from '../state/board.ts';
import type { Deed } from '../state/position.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { discard, replace } from './lifecycle.ts';

const RETRACING = motiveOf('BACK', 'back');

/** What each thing that is still there has done in this turn. */
function deedsSoFar(board: Board): Map<number, Deed> {
  const deeds = new Map<number, Deed>();
  for (const [thing, place] of board.placesBefore(board.turnMark))
    if (thing.alive) deeds.set(thing.id, place);
  const changed: Thing[] = [];
  board.thingsChangedSince(board.turnMark, changed);
  for (const { alive, age, id, former } of changed) {
    if (!alive || age < board.firstNewAge) continue;
    deeds.set(id, {
      former: former && { kind: former.kind, heading: former.heading, origin: former.memory.origin },
    });
  }
  return deeds;
}

function codeOf(id: number, deed: Deed): number {
  if ('cell' in deed) return hashOfList([id, deed.cell, deed.heading, Number(deed.hasMoved)]);
  return hashOfList(deed.former ? [id, -1, deed.former.kind, deed.former.heading, deed.former.origin] : [id]);
}

/** A turn that changed nothing has no record. */
export function recordTurn(board: Board): void {
  if (!board.changedSince(board.turnMark)) return;
  const earlier = board.standing.past;
  const deeds = deedsSoFar(board);
  let sum = 0;
  for (const [id, deed] of deeds) sum = (sum + codeOf(id, deed)) | 0;
  const code = hashOfList([earlier?.code ?? 0, sum]);
  board.amend({ past: { number: (earlier?.number ?? 0) + 1, deeds, earlier, code } });
}

function takeBack(board: Board, thing: Thing, deed: Deed): void {
  const motive = motiveFor(board, thing, RETRACING);
  const { rule } = motive;
  if ('cell' in deed) {
    thing.sentBackIn = board.turnStamp;
    board.turn(thing, deed.heading, rule);
    if (deed.hasMoved && deed.cell !== thing.cell) board.move(thing, deed.cell, motive);
  } else if (deed.former) {
    const { kind, heading, origin } = deed.former;
    const { backSince, retracing } = thing.memory;
    board.turn(thing, heading, rule);
    replace(board, thing, { ...board.kindOf(kind), rule }, { origin, backSince, retracing });
  } else discard(board, thing, 'back', rule);
}

/** In the turn after a thing is first BACK it takes back that turn so far, and from then on one earlier turn each time. */
export function goBack(board: Board): void {
  const { past } = board.standing;
  const lastTurn = past?.number ?? 0;
  const things = board.grid.thingsRemembering(
    ({ backSince, retracing }) => backSince > 0 && (backSince === lastTurn || retracing !== null),
  );
  // One that has stopped being BACK since it was noted lets its turn go by.
  const goers = new Set(things.filter((thing) => is(board, thing, TRAITS.BACK)));
  let thisTurn: Map<number, Deed> | undefined;
  for (const thing of things) {
    const { retracing } = thing.memory;
    const deed = (retracing?.deeds ?? (thisTurn ??= deedsSoFar(board))).get(thing.id);
    board.remember(thing, { retracing: retracing ? retracing.earlier : past });
    if (deed && goers.has(thing)) takeBack(board, thing, deed);
  }
}
