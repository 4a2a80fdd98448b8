import { firstIn, mayBe } from '../facts.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { EATS, FLOAT, PUSH, SAFE } from '../traits.ts';
import { bookings } from './bookings.ts';
import { OBSTACLE } from './look-ahead.ts';
import { UNTRIED, type Stages } from './stages.ts';

/** Whether a try can come out differently only when something in its line steps, comes or goes. */
export function failuresLast({ rules }: Board): boolean {
  const turningMayMatter =
    rules.readsHeadings && ((rules.conditional & (OBSTACLE | SAFE | FLOAT)) | (rules.given & EATS)) !== 0;
  return rules.allowsShortcuts && !turningMayMatter;
}

/**
 * The ways in which each mover of a round is known to fail. Without this, every late step would have a
 * whole crowd try again.
 */
export class Failures {
  /** By mover: BLOCKED, JAMMED or UNTRIED in two bits for each heading. */
  private ways = new Uint8Array(32);
  private movers: readonly Thing[] = [];
  private isBlank = true;
  private births = 0;
  private population = 0;
  private readonly stages: Stages;

  constructor(stages: Stages) {
    this.stages = stages;
  }

  startRound(): void {
    this.isBlank = true;
  }

  known(mover: Thing): number {
    return this.isBlank ? UNTRIED : (this.ways[mover.place] >> (2 * mover.course)) & 3;
  }

  note(board: Board, movers: readonly Thing[], mover: Thing, failure: number): void {
    if (this.isBlank) {
      if (movers.length > this.ways.length) this.ways = new Uint8Array(movers.length * 2);
      else for (let place = 0; place < movers.length; place++) this.ways[place] = 0;
      this.movers = movers;
      this.births = board.nextAge;
      this.population = board.grid.thingCount;
      this.isBlank = false;
      bookings.listStirred();
    }
    this.ways[mover.place] |= failure << (2 * mover.course);
    this.stages.expect(mover.place, failure);
  }

  /** Forgets whatever the steps and deaths since the last call may have made untrue. */
  review(board: Board): void {
    if (this.isBlank) return;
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
