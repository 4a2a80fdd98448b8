import { ruleBehind, ruleIfAny } from '../questions/causes.ts';
import { eats } from '../effects/overlaps.ts';
import { collisionsOf, firstIn, is, mayBe, onOneLayer } from '../questions/facts.ts';
import { NO_HEADING } from '../headings.ts';
import { EMPTY_NOUN } from '../names.ts';
import { resists, ruleOfSticking } from '../questions/hindrance.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { bookings, type Contact } from './bookings.ts';

const { EAT, OPEN, PHANTOM, PULL, PUSH, SAFE, SHUT, STOP, SWAP, WEAK } = TRAITS;

type Encounter = 'clear' | 'unlock' | 'bite' | 'pushable' | 'solid';

function isLeaving(other: Thing, heading: number): boolean {
  const booked = bookings.headingOf(other);
  // Along the same axis, it goes either one cell further or into the stepper's own cell.
  return booked !== NO_HEADING && (bookings.sidestepsClear || (booked & 1) === (heading & 1));
}

function unlocks(board: Board, stepper: Thing, other: Thing, collisions: number): boolean {
  const partner = is(board, stepper, OPEN) ? 1 << SHUT : is(board, stepper, SHUT) ? 1 << OPEN : 0;
  if ((collisions & partner) === 0 || !onOneLayer(board, stepper, other)) return false;
  return !(is(board, stepper, SAFE) && is(board, other, SAFE));
}

function bites(board: Board, stepper: Thing, other: Thing): boolean {
  return eats(board, stepper, other) && onOneLayer(board, stepper, other) && !is(board, other, SAFE);
}

/** The first line that fits decides. */
function encounter(board: Board, stepper: Thing, other: Thing, heading: number): Encounter {
  if (isLeaving(other, heading)) return 'clear';
  const collisions = collisionsOf(board, other);
  if ((collisions & ((1 << OPEN) | (1 << SHUT))) !== 0 && unlocks(board, stepper, other, collisions))
    return 'unlock';
  if (mayBe(board, stepper, EAT) && bites(board, stepper, other)) return 'bite';
  const isWeak = (collisions & (1 << WEAK)) !== 0 && onOneLayer(board, stepper, other);
  // A vacant cell has gone by the time that overlaps are resolved, so a WEAK one breaks on entry.
  if (isWeak && other.noun === EMPTY_NOUN) return 'bite';
  if ((collisions & ((1 << SWAP) | (1 << PUSH))) !== 0 && !resists(board, other, heading)) {
    return (collisions & (1 << SWAP)) !== 0 ? 'clear' : 'pushable';
  }
  return !isWeak && (collisions & ((1 << STOP) | (1 << PUSH) | (1 << PULL))) !== 0 ? 'solid' : 'clear';
}

/** The sentence that makes a blocker stand firm. */
export function ruleOfBlocker(board: Board, blocker: Thing, heading: number): string | null {
  const mayBePushed = mayBe(board, blocker, PUSH);
  if (!mayBePushed && !mayBe(board, blocker, PULL)) return ruleBehind(board, blocker, STOP);
  const sticking = mayBePushed && board.rules.altersSteps ? ruleOfSticking(board, blocker, heading) : null;
  return ruleIfAny(board, blocker, STOP) ?? sticking ?? ruleBehind(board, blocker, PULL);
}

/** What one thing finds in the cell ahead. Instances are reused. */
export class Outlook {
  blocked = false;
  /** What blocks it, or null for the edge. */
  blocker: Thing | null = null;
  contact: Contact | null = null;
  /** Youngest first. Only the first `pushableCount` are current. */
  readonly pushables: Thing[] = [];
  pushableCount = 0;

  /** As if the cell were vacant. */
  overlook(): void {
    this.blocked = false;
    this.blocker = this.contact = null;
    this.pushableCount = 0;
  }

  /** A follower overlooks its `puller`. */
  look(board: Board, stepper: Thing, heading: number, puller: Thing | null): void {
    const ahead = stepper.cell + board.geometry.offsets[heading];
    const isPhantom = board.rules.altersSteps && is(board, stepper, PHANTOM);
    this.blocked = board.geometry.isEdge[ahead] === 1 && !isPhantom;
    this.blocker = this.contact = null;
    this.pushableCount = 0;
    if (this.blocked || isPhantom) return;

    for (let other = firstIn(board, ahead); other; other = other.below) {
      if (other === puller) continue;
      const found = encounter(board, stepper, other, heading);
      if (found === 'clear') continue;
      if (found === 'pushable') this.pushables[this.pushableCount++] = other;
      else if (found === 'solid') {
        this.blocked = true;
        this.blocker = other;
      } else {
        this.contact ??= { stepper, locks: [], meals: [] };
        (found === 'unlock' ? this.contact.locks : this.contact.meals).push(other);
      }
    }
  }
}
