import { scramble } from '../engine/search/index.ts';

const INDEX_BITS = 20;
export const SIGHTINGS_BYTES = 4 << INDEX_BITS;

/** Remembers triples of numbers, one bit each. A rare collision only makes something new seem old. */
export class Sightings {
  private readonly bits = new Int32Array(1 << INDEX_BITS);

  isFirst(a: number, b: number, c: number): boolean {
    const hash = scramble(scramble(scramble(a) + b) + c);
    const word = hash >>> (32 - INDEX_BITS);
    const bit = 1 << hash;
    if ((this.bits[word] & bit) !== 0) return false;
    this.bits[word] |= bit;
    return true;
  }
}
