import { firstIn, mayBe } from '../questions/facts.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { bookings } from './bookings.ts';
import { FIRM, UNTRIED, type Stages } from './stages.ts';

const { EAT, FLOAT, OBSTACLE, PULL, PUSH, SAFE, SPECIAL_ENTRY, STOP, SWAP } = TRAITS;

/** Whether a try can come out differently only when something in its line steps, comes or goes. */
export function failuresLast({ rules }: Board): boolean {
  const turningMayMatter =
    rules.readsHeadings &&
    (rules.doubts(OBSTACLE) ||
      rules.doubts(TRAITS.HOLD) ||
      rules.doubts(SAFE) ||
      rules.doubts(FLOAT) ||
      rules.gives(EAT));
  return rules.maySkip && !turningMayMatter;
}

/**
 * Whether no step in this round can open a mover's way: ahead lies the edge or a plain wall, perhaps behind
 * a row of things that only it could push along.
 */
function isFirm(board: Board, movers: readonly Thing[], mover: Thing): boolean {
  const { rules, geometry, grid } = board;
  const mayBeMoved = mayBe(board, mover, PUSH) || mayBe(board, mover, PULL) || board.uses(SWAP);
  if (mayBeMoved || board.uses(EAT) || bookings.sidestepsClear) return false;
  const offset = geometry.offsets[mover.course];
  for (let cell = mover.cell + offset; geometry.isEdge[cell] === 0; cell += offset) {
    let isWall = false;
    let isPushed = false;
    let mayBePushed = false;
    for (let thing = grid.top[cell]; thing; thing = thing.below) {
      const { noun } = thing;
      if (movers[thing.place] === thing || rules.may(noun, SPECIAL_ENTRY) || rules.may(noun, PULL))
        return false;
      isWall ||= rules.must(noun, STOP);
      isPushed ||= rules.must(noun, PUSH);
      mayBePushed ||= rules.may(noun, PUSH);
    }
    if (!isPushed) return isWall && !mayBePushed;
  }
  return true;
}

/**
 * The ways in which each mover of a round is known to fail. Without this, every late step would have a
 * whole crowd try again.
 */
export class Failures {
  /** By mover: what is known, in two bits for each heading. */
  private ways = new Uint8Array(32);
  private movers: readonly Thing[] = [];
  private isBlank = true;
  private wastedTries = 0;
  private births = 0;
  private population = 0;
  private readonly stages: Stages;

  constructor(stages: Stages) {
    this.stages = stages;
  }

  startRound(): void {
    this.wastedTries = 0;
    this.isBlank = true;
  }

  known(mover: Thing): number {
    return this.isBlank ? UNTRIED : (this.ways[mover.place] >> (2 * mover.course)) & 3;
  }

  /** Takes note of a try that was BLOCKED or JAMMED, and returns whether the way is shut for the whole round. */
  note(board: Board, movers: readonly Thing[], mover: Thing, failure: number): boolean {
    if (isFirm(board, movers, mover)) failure = FIRM;
    // Watching every step costs about a try for each mover, so it starts once as many have been wasted.
    else if (++this.wastedTries < movers.length) return false;
    else bookings.listStirred();
    if (this.isBlank) {
      if (movers.length > this.ways.length) this.ways = new Uint8Array(movers.length * 2);
      else for (let place = 0; place < movers.length; place++) this.ways[place] = 0;
      this.movers = movers;
      this.births = board.nextAge;
      this.population = board.grid.thingCount;
      this.isBlank = false;
    }
    const shift = 2 * mover.course;
    this.ways[mover.place] = (this.ways[mover.place] & ~(3 << shift)) | (failure << shift);
    this.stages.expect(mover.place, failure);
    return failure === FIRM;
  }

  /** Forgets whatever the steps and deaths since the last call may have made untrue. */
  review(board: Board): void {
    if (!this.isBlank) this.forgetStale(board);
  }

  private forgetStale(board: Board): void {
    if (board.nextAge !== this.births || board.grid.thingCount !== this.population) {
      this.stages.expectNothing();
      this.isBlank = true;
      return;
    }
    for (let thing = bookings.nextStirred(); thing; thing = bookings.nextStirred()) {
      // A push may have turned it.
      if (this.movers[thing.place] === thing) this.stages.expect(thing.place, UNTRIED);
      for (let heading = 0; heading < 4; heading++) this.reopen(board, thing.cell, heading);
    }
  }

  /** For every mover whose step or push along this heading would reach the cell. */
  private reopen(board: Board, cell: number, heading: number): void {
    const { offsets, isEdge } = board.geometry;
    for (let passesOn = true; passesOn && isEdge[(cell -= offsets[heading])] === 0;) {
      passesOn = false;
      for (let thing = firstIn(board, cell); thing; thing = thing.below) {
        passesOn ||= mayBe(board, thing, PUSH);
        if (this.movers[thing.place] !== thing) continue;
        this.ways[thing.place] &= ~(3 << (2 * heading));
        if (thing.course === heading) this.stages.expect(thing.place, UNTRIED);
      }
    }
  }
}
