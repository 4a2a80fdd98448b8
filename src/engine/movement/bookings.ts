import { ruleBehind, ruleIfAny } from '../questions/causes.ts';
import { destroy, discard } from '../effects/lifecycle.ts';
import { devour } from '../effects/overlaps.ts';
import { exists } from '../questions/facts.ts';
import type { Motive } from '../motives.ts';
import { HEADINGS, NO_HEADING, opposite } from '../headings.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, NO_ID, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';

/** What a step will destroy on arrival. Each list is youngest first. */
export interface Contact {
  readonly stepper: Thing;
  readonly locks: Thing[];
  readonly meals: Thing[];
}

/** Turns a thing as its step along `course` would. A vacant cell has no heading, and a destroyed mover still pushes. */
export function face(board: Board, thing: Thing, course: number, motive: Motive): void {
  if (thing.heading !== course || motive.stance === 'backwards') turnFor(board, thing, course, motive);
}

function turnFor(board: Board, thing: Thing, course: number, { stance, rule }: Motive): void {
  if (stance === 'unturned' || thing.id === NO_ID || !thing.alive) return;
  board.turn(thing, stance === 'forwards' ? course : opposite(course), rule);
}

/**
 * The steps of one round. Nobody moves until it ends, and the steps given in one sweep through the
 * movers are seen by others only after that sweep.
 */
class Bookings {
  /** In the SHIFT wave, a thing that is booked sideways is out of the way too. */
  sidestepsClear = false;
  /** Changes whenever a way that was shut may have opened, but for things coming and going. */
  epoch = 0;
  private round = 0;
  private sweep = 0;
  private contacts: Contact[] | null = null;

  // These lists keep their storage from round to round, so each has a count beside it.
  private readonly booked: Thing[] = [];
  private bookedCount = 0;
  private readonly given: Thing[] = [];
  private readonly givenHeadings: number[] = [];
  private readonly givenMotives: Motive[] = [];
  private givenCount = 0;
  private readonly stirred: Thing[] = [];
  private stirredCount = 0;
  private listsStirred = false;

  startRound(sidestepsClear: boolean): void {
    this.sidestepsClear = sidestepsClear;
    this.round = freshStamp();
    this.epoch = this.sweep = freshStamp();
    this.bookedCount = this.givenCount = this.stirredCount = 0;
    this.contacts = null;
    this.listsStirred = false;
  }

  /** From now until the round ends, `nextStirred` gives each thing that is given a step or booked. */
  listStirred(): void {
    this.listsStirred = true;
  }

  nextStirred(): Thing | null {
    return this.stirredCount > 0 ? this.stirred[--this.stirredCount] : null;
  }

  /** The way that a thing is visibly booked to go, or NO_HEADING. */
  headingOf(thing: Thing): number {
    return thing.bookedIn === this.round ? thing.bookedHeading : NO_HEADING;
  }

  wasGivenStep(thing: Thing, heading: number): boolean {
    return thing.steppedIn === this.sweep && thing.steppedHeading === heading;
  }

  giveStep(thing: Thing, heading: number, motive: Motive, contact: Contact | null): void {
    if (this.listsStirred) this.stirred[this.stirredCount++] = thing;
    thing.steppedIn = this.sweep;
    thing.steppedHeading = heading;
    this.given[this.givenCount] = thing;
    this.givenHeadings[this.givenCount] = heading;
    this.givenMotives[this.givenCount++] = motive;
    if (contact) (this.contacts ??= []).push(contact);
  }

  /** For a step that may have ignored what blocks a push, as a swap or a pull does. */
  unsettle(): void {
    this.epoch = freshStamp();
  }

  /** Visible at once. A later booking replaces an earlier one. */
  book(thing: Thing, heading: number, motive: Motive): void {
    if (this.listsStirred) this.stirred[this.stirredCount++] = thing;
    if (thing.id === NO_ID) return;
    if (thing.bookedIn !== this.round) this.booked[this.bookedCount++] = thing;
    // Being pushed the way it walks anyway leaves the step its own, which matters to facing.
    else if (thing.bookedHeading === heading && thing.bookedMotive.isOwn) return;
    thing.bookedIn = this.round;
    thing.bookedHeading = heading;
    thing.bookedMotive = motive;
  }

  endSweep(board: Board): void {
    if (this.givenCount === 0) return;
    for (let index = 0; index < this.givenCount; index++) {
      this.book(this.given[index], this.givenHeadings[index], this.givenMotives[index]);
    }
    this.givenCount = 0;
    if (this.contacts) for (const contact of this.contacts) this.resolve(board, contact);
    this.contacts = null;
    this.epoch = this.sweep = freshStamp();
  }

  endRound(board: Board): void {
    const { offsets, isEdge } = board.geometry;
    for (let index = 0; index < this.bookedCount; index++) {
      const thing = this.booked[index];
      if (!thing.alive) continue;
      const cell = thing.cell + offsets[thing.bookedHeading];
      face(board, thing, thing.bookedHeading, thing.bookedMotive);
      if (isEdge[cell] === 0) board.move(thing, cell, thing.bookedMotive);
      else leaveBoard(board, thing);
    }
  }

  /** A victim that was given a step in this sweep gets away. */
  resolve(board: Board, { stepper, locks, meals }: Contact): void {
    if (!exists(board, stepper)) return;
    const isCaught = (victim: Thing): boolean => exists(board, victim) && victim.steppedIn !== this.sweep;
    const lock = locks.findLast(isCaught);
    devour(board, meals.filter(isCaught).reverse(), () => stepper);
    if (lock)
      destroy(
        board,
        [lock, stepper],
        'unlock',
        () => ruleIfAny(board, stepper, TRAITS.OPEN) ?? ruleIfAny(board, lock, TRAITS.OPEN),
      );
  }
}

/** A turn runs to its end before another starts, so one set of bookings serves every board. */
export const bookings = new Bookings();

function leaveBoard(board: Board, thing: Thing): void {
  const exit = { heading: HEADINGS[thing.bookedHeading], own: thing.bookedMotive.isOwn };
  discard(board, thing, 'edge', ruleBehind(board, thing, TRAITS.PHANTOM), exit);
}
