import { STEERING, type Motive } from '../motives.ts';
import { NO_HEADING } from '../headings.ts';
import { TEXT_NOUN, type Name } from '../names.ts';
import type { PieceType } from '../types.ts';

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
  alive = true;

  // Links of the grid's two indexes.
  below: Thing | null = null;
  older: Thing | null = null;
  younger: Thing | null = null;

  // The rest is scratch, which means nothing between turns. Each `…In` holds a stamp.
  markedIn = 0;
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

  copy(): Thing {
    return new Thing(this.id, this.name, this.isTile, this.age, this.cell, this.heading);
  }
}

const SHORT_LIST = 16;

/** Sorts in place. Lists here are mostly tiny, where calling a comparator would cost more than the sort. */
export function oldestFirst(things: Thing[]): Thing[] {
  if (things.length > SHORT_LIST) return things.sort((a, b) => a.age - b.age);
  for (let next = 1; next < things.length; next++) {
    const thing = things[next];
    let at = next;
    for (; at > 0 && things[at - 1].age > thing.age; at--) things[at] = things[at - 1];
    things[at] = thing;
  }
  return things;
}
