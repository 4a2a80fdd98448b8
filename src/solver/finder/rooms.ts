import type { Geometry } from '../../engine/search/index.ts';
import { FIXED, HAZARD } from './terrain.ts';

const [OPEN, NARROW, BARRIER] = [1, 2, 3];
/** The side of the squares that walls and lakes are cut into, since it matters where they are entered. */
const BARRIER_SIDE = 3;

/** The parts of a board, as it starts. A doorway or a corridor parts two rooms, and is a room of its own. */
export interface Rooms {
  /** By cell, from 1. */
  readonly at: Int32Array;
  readonly count: number;
  /** By room. */
  readonly isBarrier: readonly boolean[];
}

export function roomsOf(flags: Uint8Array, { cells, offsets, places }: Geometry): Rooms {
  const bars = (cell: number): boolean => (flags[cell] & (FIXED | HAZARD)) !== 0;
  const isNarrow = (cell: number): boolean =>
    [offsets[0], offsets[1]].some((step) => bars(cell + step) && bars(cell - step));
  const sorts = new Int32Array(flags.length);
  for (const cell of cells) {
    const { x, y } = places[cell];
    const square = Math.floor(x / BARRIER_SIDE) + 2 * Math.floor(y / BARRIER_SIDE);
    sorts[cell] = bars(cell) ? BARRIER + square * 256 + flags[cell] : isNarrow(cell) ? NARROW : OPEN;
  }
  const at = new Int32Array(flags.length);
  const isBarrier = [true];
  for (const start of cells) {
    if (at[start] !== 0) continue;
    at[start] = isBarrier.push(bars(start)) - 1;
    const queue = [start];
    for (const cell of queue) {
      for (const step of offsets) {
        if (at[cell + step] !== 0 || sorts[cell + step] !== sorts[start]) continue;
        at[cell + step] = at[start];
        queue.push(cell + step);
      }
    }
  }
  return { at, count: isBarrier.length, isBarrier };
}
