import { STEERING, type Motive } from '../motives.ts';
import { NO_HEADING } from '../headings.ts';
import { TEXT_NOUN, type Name } from '../names.ts';
import type { PieceType } from '../types.ts';
import { BLANK_MEMORY, type Memory } from './position.ts';

/** The ID of the stand-ins for a vacant cell and for the level, which rules treat as objects. */
export const NO_ID = -1;

let lastStamp = 0;

/** A number that no scratch field holds yet, so marks never need clearing. */
export function freshStamp(): number {
  return ++lastStamp;
}

/** An object or a tile. Its name never changes: a transformation makes a new thing with the same ID. */
export class Thing {
  readonly id: number;
  readonly name: Name;
  readonly isTile: boolean;
  /** The noun that it answers to. */
  readonly noun: number;
  /** The order of creation: lower is older. */
  readonly age: number;
  cell: number;
  heading: number;
  memory: Memory = BLANK_MEMORY;
  alive = true;

  // Links of the grid's two indexes.
  below: Thing | null = null;
  older: Thing | null = null;
  younger: Thing | null = null;

  // The rest is scratch, which means nothing between turns. Each `…In` holds a stamp.
  markedIn = 0;
  /** Where it comes in a list that is being put in the order of the rules. */
  order = 0;
  /** Set at birth: whether a transformation made it, and what it was before. */
  isChangeling = false;
  former: Thing | null = null;
  /** What a cursor stands on, and in which cell. */
  footing: Thing | null = null;
  footingIn = 0;
  footingCell = 0;
  sentBackIn = 0;
  fellIn = 0;
  firstFall = NO_HEADING;
  layerNotedIn = 0;
  floating = false;
  goesLast = false;
  /** Its index among the movers of a wave. */
  place = 0;
  hasTurnedRound = false;
  /** Whether its heading differs from what the events have told. */
  isTurnUntold = false;
  stepsLeft = 0;
  course = NO_HEADING;
  /** What makes it a mover. */
  motive: Motive = STEERING;
  link = 0;
  steppedIn = 0;
  steppedHeading = NO_HEADING;
  bookedIn = 0;
  bookedHeading = NO_HEADING;
  bookedMotive: Motive = STEERING;

  constructor(id: number, name: Name, isTile: boolean, age: number, cell: number, heading: number) {
    this.id = id;
    this.name = name;
    this.isTile = isTile;
    this.noun = isTile ? TEXT_NOUN : name.noun;
    this.age = age;
    this.cell = cell;
    this.heading = heading;
  }

  get type(): PieceType {
    if (!this.isTile) return 'object';
    return this.name.class === 'letter' ? 'letter' : 'word';
  }

  /** The same for objects of one name, and for tiles of one word. */
  get kind(): number {
    return this.name.id * 2 + (this.isTile ? 1 : 0);
  }

  copy(age = this.age): Thing {
    const copy = new Thing(this.id, this.name, this.isTile, age, this.cell, this.heading);
    copy.memory = this.memory;
    return copy;
  }
}

export const GONE = 0;
export const PLACE_BITS = 17;

/** A thing's cell and heading, in PLACE_BITS. Cell 0 is on the border, so it can stand for a thing that is gone. */
export function placeOf(thing: Thing): number {
  return thing.alive ? thing.cell * 4 + thing.heading : GONE;
}

const SHORT_LIST = 16;

function compareOrders(a: Thing, b: Thing): number {
  return a.order - b.order || a.age - b.age;
}

/** Sorts in place, by `order` and then oldest first. Lists are mostly tiny, where calling out would cost more than the sort. */
export function byOrder(things: Thing[]): Thing[] {
  if (things.length > SHORT_LIST) return things.sort(compareOrders);
  for (let next = 1; next < things.length; next++) {
    const thing = things[next];
    let at = next;
    for (; at > 0 && compareOrders(things[at - 1], thing) > 0; at--) things[at] = things[at - 1];
    things[at] = thing;
  }
  return things;
}

export function oldestFirst(things: Thing[]): Thing[] {
  for (const thing of things) thing.order = 0;
  return byOrder(things);
}
