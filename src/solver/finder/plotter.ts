import type { FloorPlan } from './floor-plan.ts';
import { FIRST_PUSH, NO_ROUTE, type Routes } from './routes.ts';
import { isJammed, MOVABLE, NO_WALK, PUSHED, SOLID } from './terrain.ts';

const NONE = -1;
/** The moves of a push, with the walk round the load, by quarter turns from the last. */
const TURN_COSTS = [1, 3, 5, 3];
/** About as many where the corner is blocked. */
const ROUNDABOUT_COST = 7;

/** Finds routes. Whether the walker can get round its load is read from one depth-first search of the floor. */
export class Plotter {
  /** By cell: when the search entered it, from 1, the last number under it, and the lowest that it leads back to. */
  private readonly entered: Int32Array;
  private readonly last: Int32Array;
  private readonly low: Int32Array;
  private readonly parent: Int32Array;
  private readonly tried: Uint8Array;
  /** By cell: whether blocking it parts the floor, and the headings in which the load has left it. */
  private readonly isCut: Uint8Array;
  private readonly left: Uint8Array;
  /** Arrivals wait in one line for each cost. */
  private readonly firstAt = new Int32Array(NO_ROUTE);
  private readonly nextInLine: Int32Array;

  constructor(size: number) {
    this.entered = new Int32Array(size);
    this.last = new Int32Array(size);
    this.low = new Int32Array(size);
    this.parent = new Int32Array(size);
    this.tried = new Uint8Array(size);
    this.isCut = new Uint8Array(size);
    this.left = new Uint8Array(size);
    this.nextInLine = new Int32Array(4 * size);
  }

  /** The plan must be flooded from the walker. The load goes no further than a cell with any of `stops`. */
  plot(routes: Routes, plan: FloorPlan, from: number, stops: number, goal = NONE): void {
    const { entered, isCut, left, firstAt, nextInLine } = this;
    const { moves, before, ends, lastHeading } = routes;
    const { flags, offsets } = plan;
    const held = flags[from];
    const isPull = (held & PUSHED) === 0;
    const side = isPull ? 1 : -1;
    flags[from] &= ~MOVABLE;
    this.searchFloor(plan);
    moves.fill(NO_ROUTE);
    before.fill(0);
    left.fill(0);
    firstAt.fill(NONE);
    moves[from] = 0;
    let [endCount, waiting] = [0, 0];

    const leave = (cell: number, came: number, heading: number, cost: number): void => {
      const step = offsets[heading];
      const next = cell + step;
      left[cell] |= 1 << heading;
      if (
        isPull
          ? (flags[next + step] & NO_WALK) !== 0
          : (flags[next] & SOLID) !== 0 && isJammed(flags, next, step)
      )
        return;
      const arrival = next * 4 + heading;
      before[arrival] = came + 1;
      if (moves[next] !== NO_ROUTE && isCut[next] === 0) return;
      const line = Math.min(cost, NO_ROUTE - 1);
      nextInLine[arrival] = firstAt[line];
      firstAt[line] = arrival;
      waiting++;
    };
    for (let heading = 0; heading < 4; heading++) {
      const stand = from + side * offsets[heading];
      if (plan.isReached(stand)) leave(from, FIRST_PUSH, heading, plan.distance[stand] + 1);
    }
    for (let cost = 0; waiting > 0 && (goal === NONE || moves[goal] === NO_ROUTE);) {
      const arrival = firstAt[cost];
      if (arrival === NONE) {
        cost++;
        continue;
      }
      firstAt[cost] = nextInLine[arrival];
      waiting--;
      const cell = arrival >> 2;
      const came = arrival & 3;
      if (moves[cell] === NO_ROUTE) {
        moves[cell] = cost;
        lastHeading[cell] = came;
        ends[endCount++] = cell;
      } else if (isCut[cell] === 0 && cell !== from) continue;
      if ((flags[cell] & (SOLID | stops)) !== 0) continue;
      const part = isCut[cell] === 1 ? this.partOf(offsets, cell, cell + side * offsets[came]) : NONE;
      for (let turn = 0; turn < 4; turn++) {
        const heading = (came + turn) & 3;
        const stand = cell + side * offsets[heading];
        if (entered[stand] === 0 || (left[cell] & (1 << heading)) !== 0) continue;
        if (isCut[cell] === 1 && this.partOf(offsets, cell, stand) !== part) continue;
        const isRoundabout = (turn & 1) === 1 && entered[stand + side * offsets[came]] === 0;
        leave(cell, came, heading, cost + (isRoundabout ? ROUNDABOUT_COST : TURN_COSTS[turn]));
      }
    }
    flags[from] = held;
    routes.endCount = endCount;
    routes.from = from;
    routes.isPull = isPull;
  }

  /** Names the part of the floor that a neighbour is in while `cell` is blocked. */
  private partOf(offsets: Int32Array, cell: number, neighbour: number): number {
    const { entered, last, low, parent } = this;
    for (let heading = 0; heading < 4; heading++) {
      const child = cell + offsets[heading];
      if (entered[child] === 0 || parent[child] !== cell || low[child] < entered[cell]) continue;
      if (entered[child] <= entered[neighbour] && entered[neighbour] <= last[child]) return child;
    }
    return NONE;
  }

  private searchFloor({ flags, offsets, reached }: FloorPlan): void {
    const { entered, last, low, parent, tried, isCut } = this;
    const root = reached[0];
    entered.fill(0);
    isCut.fill(0);
    let count = (entered[root] = low[root] = 1);
    parent[root] = NONE;
    tried[root] = 0;
    for (let cell = root; ;) {
      if (tried[cell] === 4) {
        last[cell] = count;
        const above = parent[cell];
        if (above === NONE) return;
        if (low[cell] < low[above]) low[above] = low[cell];
        if (low[cell] >= entered[above]) isCut[above] = 1;
        cell = above;
        continue;
      }
      const next = cell + offsets[tried[cell]++];
      if (entered[next] !== 0) {
        if (entered[next] < low[cell]) low[cell] = entered[next];
      } else if ((flags[next] & NO_WALK) === 0) {
        entered[next] = low[next] = ++count;
        parent[next] = cell;
        tried[next] = 0;
        cell = next;
      }
    }
  }
}
