import { mayBe } from '../facts.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { EATS, OPEN, PULL, PUSH, SHUT, STOP, SWAP, WEAK } from '../traits.ts';

const MAY_GIVE_WAY = PULL | SWAP | WEAK | OPEN | SHUT;

/**
 * Whether nothing in this wave can open a mover's way: ahead lies the edge or a plain wall, perhaps behind
 * a row of things that only it could push along. `ownTrait` is the property that moves the wave.
 */
export function isStuckForGood(board: Board, mover: Thing, ownTrait: number): boolean {
  const { rules, geometry, grid } = board;
  // A mover that is pushed or pulled is turned, and so tries another way.
  if (mayBe(board, mover, PUSH | PULL) || (rules.given & (SWAP | EATS)) !== 0) return false;
  const offset = geometry.offsets[mover.course];
  for (let cell = mover.cell + offset; geometry.isEdge[cell] === 0; cell += offset) {
    let certain = 0;
    let possible = 0;
    for (let thing = grid.top[cell]; thing; thing = thing.below) {
      certain |= rules.certain[thing.noun];
      possible |= rules.possible[thing.noun];
    }
    if ((possible & (MAY_GIVE_WAY | ownTrait)) !== 0) return false;
    if ((certain & PUSH) === 0) return (certain & STOP) !== 0 && (possible & PUSH) === 0;
  }
  return true;
}
