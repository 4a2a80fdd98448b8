import { motiveFor } from '../questions/causes.ts';
import { shatter } from '../effects/overlaps.ts';
import { firstIn, is } from '../questions/facts.ts';
import { motiveOf, type Motive } from '../motives.ts';
import { opposite } from '../headings.ts';
import { LevelCollapse, LIMITS } from '../limits.ts';
import { isStuck, resists } from '../questions/hindrance.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { bookings, face } from './bookings.ts';
import { Jams } from './jams.ts';
import { Outlook } from './look-ahead.ts';

const { OBSTACLE, PULL, SAFE, SPECIAL_ENTRY, STILL, SWAP, WEAK } = TRAITS;
const PUSHED = motiveOf('PUSH', 'push');
const SWAPPED = motiveOf('SWAP', 'swap', 'unturned');
const PULLED = motiveOf('PULL', 'pull');

/** `jammed` is a push that does not give way. */
export type StepResult = 'stepped' | 'needs-push' | 'blocked' | 'jammed';

/** One thing in a chain of pushes. */
class Link extends Outlook {
  thing!: Thing;
  /** Whether the step reaches it. A crushed thing shields those beyond it. */
  reached = false;
}

// The chain lists each thing once, nearest first, so that no row is too long and no stack too deep for it.
const chain: Link[] = [];
let chainLength = 0;
let chainStamp = 0;
const jams = new Jams();
/** A shorter chain is quicker to follow again than to remember. */
const LONG_CHAIN = 4;

function addLink(board: Board, thing: Thing): Link {
  if (++board.tries > LIMITS.tries) throw new LevelCollapse('too-complex');
  if (chainLength === chain.length) chain.push(new Link());
  const link = chain[chainLength];
  link.thing = thing;
  link.reached = false;
  thing.markedIn = chainStamp;
  thing.link = chainLength++;
  return link;
}

function startChain(board: Board, stepper: Thing, heading: number, puller: Thing | null): Link {
  chainStamp = freshStamp();
  chainLength = 0;
  const first = addLink(board, stepper);
  first.look(board, stepper, heading, puller);
  return first;
}

/** Null for a thing that was already given this step, and so gives way without another. */
function linkOf(thing: Thing): Link | null {
  return thing.markedIn === chainStamp ? chain[thing.link] : null;
}

/** Follows the pushes outwards, then carries any blockage back to the stepper. */
function followPushes(board: Board, heading: number): void {
  const recalls = jams.isCurrent(board);
  for (let index = 0; index < chainLength; index++) {
    const link = chain[index];
    const known =
      recalls && !link.blocked && link.pushableCount > 0
        ? jams.blockerOf(link.pushables[0], heading)
        : undefined;
    if (known !== undefined) {
      link.blocked = true;
      link.blocker = known;
    }
    for (let each = link.pushableCount - 1; each >= 0 && !link.blocked; each--) {
      const pushed = link.pushables[each];
      if (linkOf(pushed) || bookings.wasGivenStep(pushed, heading)) continue;
      addLink(board, pushed).look(board, pushed, heading, null);
    }
  }
  const remembers = chainLength >= LONG_CHAIN && board.rules.maySkip;
  for (let index = chainLength - 2; index >= 0; index--) {
    const link = chain[index];
    for (let each = 0; each < link.pushableCount && !link.blocked; each++) {
      const next = linkOf(link.pushables[each]);
      if (!next?.blocked || (is(board, next.thing, WEAK) && !is(board, next.thing, SAFE))) continue;
      link.blocked = true;
      link.blocker = next.blocker;
      if (remembers && each === 0) jams.note(board, next.thing, heading, next.blocker);
    }
  }
}

function swapAhead(
  board: Board,
  stepper: Thing,
  heading: number,
  swapsAll: boolean,
  puller: Thing | null,
): void {
  const ahead = stepper.cell + board.geometry.offsets[heading];
  for (const other of board.grid.stack(ahead)) {
    if (other === puller) continue;
    if ((!swapsAll && !is(board, other, SWAP)) || is(board, other, STILL)) continue;
    bookings.book(other, opposite(heading), motiveFor(board, swapsAll ? stepper : other, SWAPPED));
    bookings.unsettle();
  }
}

function countPush(board: Board): void {
  if (++board.pushes > LIMITS.pushes) throw new LevelCollapse('infinite-loop');
}

/** Gives every thing that the chain reaches its step, farthest first, and lists them in `stepped`. */
function takeSteps(
  board: Board,
  heading: number,
  firstMotive: Motive,
  puller: Thing | null,
  stepped: Thing[] | null,
): void {
  chain[0].reached = true;
  for (let index = 0; index < chainLength - 1; index++) {
    const link = chain[index];
    if (!link.reached || link.blocked) continue;
    for (let each = 0; each < link.pushableCount; each++) {
      const next = linkOf(link.pushables[each]);
      if (next) next.reached = true;
    }
  }
  for (let index = chainLength - 1; index >= 0; index--) {
    const { thing, reached, blocked, contact } = chain[index];
    if (!reached) continue;
    if (blocked) {
      shatter(board, [thing]);
      continue;
    }
    const isPushed = index > 0;
    if (isPushed) countPush(board);
    const motive = isPushed ? motiveFor(board, thing, PUSHED) : firstMotive;
    if (board.uses(SWAP)) {
      swapAhead(board, thing, heading, !isPushed && is(board, thing, SWAP), isPushed ? null : puller);
    }
    // At once, so that a MOVE thing that is pushed or pulled before its own try goes on that way.
    face(board, thing, heading, motive);
    bookings.giveStep(thing, heading, motive, contact);
    stepped?.push(thing);
  }
}

/**
 * `pullers` grows as followers step, and those pull in their turn. Only what follows the mover itself can be
 * held back: the rest of a chain comes along, onto whatever it cannot push.
 */
function pullFollowers(board: Board, mover: Thing, pullers: Thing[], heading: number): void {
  for (const puller of pullers) {
    const behind = puller.cell - board.geometry.offsets[heading];
    if (board.geometry.isEdge[behind]) continue;
    const followers: Thing[] = [];
    for (let other = firstIn(board, behind); other; other = other.below) {
      if (is(board, other, PULL) && !resists(board, other, heading)) followers.push(other);
    }
    for (const follower of followers.reverse()) {
      if (bookings.wasGivenStep(follower, heading) || bookings.headingOf(follower) === heading) continue;
      const first = startChain(board, follower, heading, puller);
      followPushes(board, heading);
      if (first.blocked && puller === mover) continue;
      if (first.blocked) first.overlook();
      countPush(board);
      bookings.unsettle();
      takeSteps(board, heading, motiveFor(board, follower, PULLED), puller, pullers);
    }
  }
}

/** Most steps meet nothing that matters and drag nothing along. */
function isPlainStep(board: Board, mover: Thing, heading: number): boolean {
  const { rules, geometry } = board;
  const ahead = mover.cell + geometry.offsets[heading];
  if (board.uses(PULL) || rules.may(mover.noun, SPECIAL_ENTRY) || geometry.isEdge[ahead] === 1) return false;
  for (let other = firstIn(board, ahead); other; other = other.below) {
    if (rules.may(other.noun, OBSTACLE)) return false;
  }
  return true;
}

/** Books a mover's step with all that it pushes, swaps and pulls, or else does nothing. */
export function tryStep(board: Board, mover: Thing, mayPush: boolean): StepResult {
  const { course: heading, motive } = mover;
  if (!isPlainStep(board, mover, heading)) return tryChain(board, mover, mayPush);
  face(board, mover, heading, motive);
  bookings.giveStep(mover, heading, motive, null);
  return 'stepped';
}

function tryChain(board: Board, mover: Thing, mayPush: boolean): StepResult {
  const { course: heading, motive } = mover;
  const first = startChain(board, mover, heading, null);
  if (is(board, mover, SWAP)) {
    first.blocked &&= first.blocker === null;
    first.pushableCount = 0;
    bookings.unsettle();
  }
  if (first.blocked) return 'blocked';
  if (first.pushableCount > 0) {
    if (!mayPush) return 'needs-push';
    followPushes(board, heading);
    if (first.blocked) return 'jammed';
  }

  const pullers = board.uses(PULL) ? [] : null;
  takeSteps(board, heading, motive, null, pullers);
  if (pullers) pullFollowers(board, mover, pullers, heading);
  return 'stepped';
}

/** Whether a step would succeed, pushes included. It books nothing. */
export function isWayOpen(board: Board, thing: Thing, heading: number): boolean {
  const first = startChain(board, thing, heading, null);
  if (is(board, thing, SWAP) && !isStuck(board, thing, heading))
    return !first.blocked || first.blocker !== null;
  followPushes(board, heading);
  return !first.blocked;
}

/** After a failed `tryStep`: what the mover found ahead. */
export function lastOutlook(): Outlook {
  return chain[0];
}
