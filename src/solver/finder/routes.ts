import type { Dice } from './dice.ts';

export const NO_ROUTE = 255;
/** In place of the heading of the push before the first. */
export const FIRST_PUSH = 4;

/** Everywhere that one thing can be taken while all else stays put. An arrival is a cell times four, plus a heading. */
export class Routes {
  /** The cells, nearest first. Only the first `endCount` are current. */
  readonly ends: Int32Array;
  endCount = 0;
  /** By cell: about the fewest moves, and the heading of the last of them. */
  readonly moves: Uint8Array;
  readonly lastHeading: Uint8Array;
  /** By arrival: 0 if there is none, or else one more than the heading of the push before. */
  readonly before: Uint8Array;
  from = 0;
  isPull = false;

  constructor(size: number) {
    this.ends = new Int32Array(size);
    this.moves = new Uint8Array(size);
    this.lastHeading = new Uint8Array(size);
    this.before = new Uint8Array(4 * size);
  }

  /** One of the ends, mostly a near one. */
  someEnd(dice: Dice): number {
    return this.ends[Math.floor(dice.share() ** 2 * this.endCount)];
  }

  arrives(cell: number, heading: number): boolean {
    return this.before[cell * 4 + heading] !== 0;
  }

  /** The headings of the pushes to one of `ends`, the last first. */
  wayBack(end: number, offsets: Int32Array): number[] {
    const headings: number[] = [];
    for (let [cell, heading] = [end, this.lastHeading[end]]; heading !== FIRST_PUSH;) {
      headings.push(heading);
      [cell, heading] = [cell - offsets[heading], this.before[cell * 4 + heading] - 1];
    }
    return headings;
  }
}
