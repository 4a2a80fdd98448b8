// Movers at the lowest stage go first, so those with a free way step before anyone pushes or turns round.
export const NO_PUSHING = 0;
export const PUSHING = 1;
export const WAITED = 2;
export const TURNING = 3;
export const TURNED = 4;
/** For the remaining steps of a mover that once needed more than a free way. */
export const LAST = 5;
export const NO_STAGE = 6;

const FUTILE = 6;
const ROWS = 8;

/**
 * The stage of each unfinished mover, by its place in the wave's list. Every late step restarts all
 * the others, so stages are sets of bits: a restart then moves 32 movers at a time.
 */
export class Stages {
  /** For each 32 movers: a word for each stage, then one for those whose retries are futile. */
  private bits = new Int32Array(ROWS);
  private end = 0;

  clear(moverCount: number): void {
    this.end = ((moverCount + 31) >> 5) * ROWS;
    if (this.end > this.bits.length) this.bits = new Int32Array(this.end);
    for (let at = 0; at < this.end; at++) this.bits[at] = 0;
  }

  /** A restart sends a `futile` mover straight to TURNING, since it would only fail its way back there. */
  put(mover: number, stage: number, futile: boolean): void {
    const block = (mover >> 5) * ROWS;
    const bit = 1 << mover;
    this.bits[block + stage] |= bit;
    if (futile) this.bits[block + FUTILE] |= bit;
    else this.bits[block + FUTILE] &= ~bit;
  }

  /** Takes out the first mover at a stage, or returns -1. None may lie in a block before that of `from`. */
  take(stage: number, from: number): number {
    for (let block = (from >> 5) * ROWS; block < this.end; block += ROWS) {
      const word = this.bits[block + stage];
      if (word === 0) continue;
      this.bits[block + stage] = word & (word - 1);
      return (block / ROWS) * 32 + 31 - Math.clz32(word & -word);
    }
    return -1;
  }

  lowest(): number {
    for (let stage = 0; stage < NO_STAGE; stage++) {
      for (let at = stage; at < this.end; at += ROWS) if (this.bits[at] !== 0) return stage;
    }
    return NO_STAGE;
  }

  /** Sends every mover that has had to wait back to the start. */
  restart(): void {
    const { bits } = this;
    for (let block = 0; block < this.end; block += ROWS) {
      const waiting = bits[block + WAITED] | bits[block + TURNING] | bits[block + TURNED];
      bits[block + NO_PUSHING] |= waiting & ~bits[block + FUTILE];
      bits[block + TURNING] = waiting & bits[block + FUTILE];
      bits[block + WAITED] = bits[block + TURNED] = 0;
    }
  }
}
