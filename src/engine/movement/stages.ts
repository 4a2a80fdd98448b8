// Movers at the lowest stage go first, so those with a free way step before anyone pushes or turns round.
export const NO_PUSHING = 0;
export const PUSHING = 1;
export const WAITED = 2;
export const TURNING = 3;
export const TURNED = 4;
/** For the remaining steps of a mover that once needed more than a free way. */
export const LAST = 5;
export const NO_STAGE = 6;

// What is known of a mover's next try.
export const UNTRIED = 0;
/** Something solid is right ahead. */
export const BLOCKED = 1;
/** What is ahead can be pushed, but not now. */
export const JAMMED = 2;
/** Nothing in this round can open the way. */
export const FIRM = 3;

const BLOCKED_ROW = 6;
const JAMMED_ROW = 7;
const FIRM_ROW = 8;
const ROWS = 9;

/**
 * The stage of each unfinished mover, by its place in the wave's list. Every late step restarts all the
 * others, so stages are sets of bits: those known to fail then pass through them 32 at a time.
 */
export class Stages {
  /** For each 32 movers: a word for each stage, then three for what is known. */
  private bits = new Int32Array(ROWS);
  private end = 0;

  clear(moverCount: number): void {
    this.end = ((moverCount + 31) >> 5) * ROWS;
    if (this.end > this.bits.length) this.bits = new Int32Array(this.end);
    for (let at = 0; at < this.end; at++) this.bits[at] = 0;
  }

  put(mover: number, stage: number): void {
    this.bits[(mover >> 5) * ROWS + stage] |= 1 << mover;
  }

  expect(mover: number, known: number): void {
    const { bits } = this;
    const block = (mover >> 5) * ROWS;
    const bit = 1 << mover;
    bits[block + BLOCKED_ROW] = (bits[block + BLOCKED_ROW] & ~bit) | (known === BLOCKED ? bit : 0);
    bits[block + JAMMED_ROW] = (bits[block + JAMMED_ROW] & ~bit) | (known === JAMMED ? bit : 0);
    bits[block + FIRM_ROW] = (bits[block + FIRM_ROW] & ~bit) | (known === FIRM ? bit : 0);
  }

  expectNothing(): void {
    for (let block = 0; block < this.end; block += ROWS)
      this.bits[block + BLOCKED_ROW] = this.bits[block + JAMMED_ROW] = 0;
  }

  /**
   * Takes out the first mover at a stage whose try has to be made, or returns -1. Those before it go where
   * failing would send them. None may lie in a block before that of `from`.
   */
  take(stage: number, from: number): number {
    const { bits } = this;
    for (let block = (from >> 5) * ROWS; block < this.end; block += ROWS) {
      const word = bits[block + stage];
      if (word === 0) continue;
      const failing = stage < TURNING ? word & (bits[block + BLOCKED_ROW] | bits[block + JAMMED_ROW]) : 0;
      const rest = word & ~failing;
      const first = rest & -rest;
      const passed = failing & (first - 1);
      bits[block + stage] = word & ~passed & ~first;
      if (passed !== 0) {
        const withNothingToPush = stage === NO_PUSHING ? passed & bits[block + BLOCKED_ROW] : 0;
        bits[block + WAITED] |= withNothingToPush;
        bits[block + stage + 1] |= passed & ~withNothingToPush;
      }
      if (first !== 0) return (block / ROWS) * 32 + 31 - Math.clz32(first);
    }
    return -1;
  }

  lowest(): number {
    for (let stage = 0; stage < NO_STAGE; stage++) {
      for (let at = stage; at < this.end; at += ROWS) if (this.bits[at] !== 0) return stage;
    }
    return NO_STAGE;
  }

  /** Sends every mover that has had to wait back to the start, but for those that would only fail their way to TURNING. */
  restart(): void {
    const { bits } = this;
    for (let block = 0; block < this.end; block += ROWS) {
      const waiting = bits[block + WAITED] | bits[block + TURNING] | bits[block + TURNED];
      bits[block + NO_PUSHING] |= waiting & ~bits[block + FIRM_ROW];
      bits[block + TURNING] = waiting & bits[block + FIRM_ROW];
      bits[block + WAITED] = bits[block + TURNED] = 0;
    }
  }
}
