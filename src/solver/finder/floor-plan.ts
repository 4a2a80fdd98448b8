import { opposite, type SearchBoard, type ThingView } from '../../engine/search/index.ts';
import { FIXED, NO_WALK, PULLED, type Terrain } from './terrain.ts';

/** The board as one walker sees it, and where it can walk. */
export class FloorPlan {
  readonly flags: Uint8Array;
  readonly offsets: Int32Array;
  /** The cells of the latest flood, nearest first. */
  readonly reached: Int32Array;
  reachedCount = 0;
  readonly distance: Int32Array;

  private readonly board: SearchBoard;
  private readonly terrain: Terrain;
  private readonly edges: Uint8Array;
  private readonly floodedIn: Int32Array;
  private readonly enteredBy: Uint8Array;
  private stamp = 1;

  constructor(board: SearchBoard, terrain: Terrain) {
    const { size, isEdge, offsets } = board.geometry;
    this.board = board;
    this.terrain = terrain;
    this.offsets = offsets;
    this.edges = isEdge.map((edge) => edge * FIXED);
    this.flags = new Uint8Array(size);
    this.reached = new Int32Array(size);
    this.distance = new Int32Array(size);
    this.floodedIn = new Int32Array(size);
    this.enteredBy = new Uint8Array(size);
  }

  /** Draws it, and floods it from the walker. It may stop once it has found `goal`. */
  survey(walker: ThingView, goal = -1): void {
    this.draw(walker);
    this.flood(walker.cell, goal);
  }

  draw(walker: ThingView): void {
    const { flags, terrain } = this;
    const { oldest } = this.board;
    const legend = terrain.legendFor(walker);
    flags.set(this.edges);
    for (const noun of legend.certain) {
      const own = legend.flags[noun];
      for (let thing = oldest[noun]; thing; thing = thing.younger) flags[thing.cell] |= own;
    }
    for (const noun of legend.doubtful)
      for (let thing = oldest[noun]; thing; thing = thing.younger)
        flags[thing.cell] |= terrain.flagsOf(thing, walker);
  }

  /** Finds the cells that can be walked to without dragging anything. */
  private flood(from: number, goal: number): void {
    const { flags, offsets, reached, distance, floodedIn, enteredBy } = this;
    const stamp = ++this.stamp;
    floodedIn[from] = stamp;
    reached[0] = from;
    distance[from] = 0;
    let count = 1;
    for (let index = 0; index < count && (goal < 0 || floodedIn[goal] !== stamp); index++) {
      const cell = reached[index];
      for (let heading = 0; heading < 4; heading++) {
        const next = cell + offsets[heading];
        if (floodedIn[next] === stamp || (flags[next] & NO_WALK) !== 0) continue;
        if ((flags[cell - offsets[heading]] & PULLED) !== 0) continue;
        floodedIn[next] = stamp;
        enteredBy[next] = heading;
        distance[next] = distance[cell] + 1;
        reached[count++] = next;
      }
    }
    this.reachedCount = count;
  }

  isReached(cell: number): boolean {
    return this.floodedIn[cell] === this.stamp;
  }

  isBesideReached(cell: number): boolean {
    const across = this.offsets[0];
    return (
      this.isReached(cell + 1) ||
      this.isReached(cell - 1) ||
      this.isReached(cell + across) ||
      this.isReached(cell - across)
    );
  }

  /** The headings of the shortest walk to a reached cell, the last first. */
  wayBack(cell: number): number[] {
    const headings: number[] = [];
    for (let at = cell; at !== this.reached[0]; at += this.offsets[opposite(this.enteredBy[at])])
      headings.push(this.enteredBy[at]);
    return headings;
  }
}
