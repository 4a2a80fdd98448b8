import { NO_HEADING } from '../headings.ts';
import { LIMITS } from '../limits.ts';
import { NAMES } from '../names.ts';
import type { Reading } from '../sentences/rule-cache.ts';
import type { Geometry } from './geometry.ts';
import { BLANK_MEMORY, type Memory } from './position.ts';
import { NO_ID, oldestFirst, Thing } from './thing.ts';

/** The things in play, indexed by cell and by noun. It keeps no history: `Board` does. */
export class Grid {
  /** The youngest thing in each cell. `below` leads to the older ones. */
  readonly top: (Thing | null)[];
  /** The oldest thing of each noun. `younger` leads to the rest. */
  readonly oldest: (Thing | null)[];
  /** By noun, and by cell. */
  readonly census: Int32Array;
  readonly population: Int32Array;
  readonly tileCount: Int32Array;
  /**
   * By twice a cell, plus one for down: what the tiles from there on say, if they were read and have not
   * changed. A scan starts it, on a board with many tiles.
   */
  readings: (Reading | null)[] | null = null;
  /** The first `crowdedCount` entries are the cells with two things or more, where overlaps can happen. */
  readonly crowded: Int32Array;
  crowdedCount = 0;
  /** Cells with more things than a stack of one name may have. */
  overfullCount = 0;
  thingCount = 0;
  /** The things whose memory is not blank. */
  private readonly remembering = new Set<Thing>();

  private readonly geometry: Geometry;
  private readonly youngest: (Thing | null)[];
  private readonly crowdedIndex: Int32Array;
  private readonly vacancies: (Thing | null)[];

  constructor(geometry: Geometry, nounCount: number) {
    const nulls = (length: number): (Thing | null)[] => Array.from({ length }, () => null);
    this.geometry = geometry;
    this.top = nulls(geometry.size);
    this.vacancies = [...this.top];
    this.oldest = nulls(nounCount);
    this.youngest = nulls(nounCount);
    this.census = new Int32Array(nounCount);
    this.population = new Int32Array(geometry.size);
    this.tileCount = new Int32Array(geometry.size);
    this.crowded = new Int32Array(geometry.size);
    this.crowdedIndex = new Int32Array(geometry.size);
  }

  clear(): void {
    for (const list of [this.top, this.oldest, this.youngest]) list.fill(null);
    this.census.fill(0);
    this.population.fill(0);
    this.tileCount.fill(0);
    this.crowdedCount = this.overfullCount = this.thingCount = 0;
    if (this.remembering.size > 0) this.remembering.clear();
  }

  /** `thing` must be younger than the rest of its noun. */
  add(thing: Thing): void {
    thing.older = this.youngest[thing.noun];
    thing.younger = null;
    this.putBack(thing);
  }

  /** A removed thing keeps its links, so undoing removals in reverse order finds each its old place. */
  putBack(thing: Thing): void {
    if (thing.older) thing.older.younger = thing;
    else this.oldest[thing.noun] = thing;
    if (thing.younger) thing.younger.older = thing;
    else this.youngest[thing.noun] = thing;
    thing.alive = true;
    this.thingCount++;
    this.census[thing.noun]++;
    if (thing.memory !== BLANK_MEMORY) this.remembering.add(thing);
    this.enter(thing);
  }

  remove(thing: Thing): void {
    if (thing.older) thing.older.younger = thing.younger;
    else this.oldest[thing.noun] = thing.younger;
    if (thing.younger) thing.younger.older = thing.older;
    else this.youngest[thing.noun] = thing.older;
    thing.alive = false;
    this.thingCount--;
    this.census[thing.noun]--;
    if (thing.memory !== BLANK_MEMORY) this.remembering.delete(thing);
    this.leave(thing);
  }

  move(thing: Thing, cell: number): void {
    this.leave(thing);
    thing.cell = cell;
    this.enter(thing);
  }

  setMemory(thing: Thing, memory: Memory): void {
    if (memory === BLANK_MEMORY) this.remembering.delete(thing);
    else if (thing.alive) this.remembering.add(thing);
    thing.memory = memory;
  }

  /** The things with a memory that fits, oldest first. */
  thingsRemembering(fits: (memory: Memory) => boolean): Thing[] {
    const things: Thing[] = [];
    for (const thing of this.remembering) if (fits(thing.memory)) things.push(thing);
    return oldestFirst(things);
  }

  doesAnyTileRemember(): boolean {
    for (const thing of this.remembering) if (thing.isTile) return true;
    return false;
  }

  /** The stand-in that is EMPTY in this cell while it is vacant. */
  vacancy(cell: number): Thing {
    return (this.vacancies[cell] ??= new Thing(NO_ID, NAMES.EMPTY, false, NO_ID, cell, NO_HEADING));
  }

  /** Noun by noun. */
  thingsWhere(fits: (thing: Thing) => boolean): Thing[] {
    const things: Thing[] = [];
    for (const first of this.oldest) {
      for (let thing = first; thing; thing = thing.younger) if (fits(thing)) things.push(thing);
    }
    return things;
  }

  /** Oldest first. */
  things(): Thing[] {
    return oldestFirst(this.thingsWhere(() => true));
  }

  /** Oldest first. */
  stack(cell: number): Thing[] {
    const things: Thing[] = [];
    for (let thing = this.top[cell]; thing; thing = thing.below) things.push(thing);
    return things.reverse();
  }

  /** Forgets the reading of every run that reaches the cell, or ends just before it. */
  private countTile(cell: number, change: number): void {
    const { tileCount, readings } = this;
    tileCount[cell] += change;
    for (let down = 0; readings && down <= 1; down++) {
      const offset = this.geometry.offsets[down];
      for (let at = cell; at === cell || tileCount[at] > 0; at -= offset) readings[at * 2 + down] = null;
    }
  }

  private enter(thing: Thing): void {
    const { cell } = thing;
    let above = this.top[cell];
    if (above === null || above.age < thing.age) {
      thing.below = above;
      this.top[cell] = thing;
    } else {
      while (above.below !== null && above.below.age > thing.age) above = above.below;
      thing.below = above.below;
      above.below = thing;
    }

    if (thing.isTile) this.countTile(cell, 1);
    const population = ++this.population[cell];
    if (population === 2) {
      this.crowdedIndex[cell] = this.crowdedCount;
      this.crowded[this.crowdedCount++] = cell;
    } else if (population === LIMITS.stack + 1) this.overfullCount++;
  }

  private leave(thing: Thing): void {
    const { cell } = thing;
    let above = this.top[cell]!;
    if (above === thing) this.top[cell] = thing.below;
    else {
      while (above.below !== thing) above = above.below!;
      above.below = thing.below;
    }

    if (thing.isTile) this.countTile(cell, -1);
    const population = this.population[cell]--;
    if (population === 2) {
      const last = this.crowded[--this.crowdedCount];
      this.crowded[this.crowdedIndex[cell]] = last;
      this.crowdedIndex[last] = this.crowdedIndex[cell];
    } else if (population === LIMITS.stack + 1) this.overfullCount--;
  }
}
