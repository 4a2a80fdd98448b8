import type { Storage } from '../engine/search/index.ts';
import type { Allowance } from './budget.ts';

const CHUNK_BITS = 15;
const CHUNK_MASK = (1 << CHUNK_BITS) - 1;

/** A list of 32-bit integers that grows in chunks, so growing never copies it or doubles its memory. */
export class IntList implements Storage {
  length = 0;
  private readonly chunks: Int32Array[] = [];
  private readonly memory: Allowance;

  constructor(memory: Allowance) {
    this.memory = memory;
  }

  get(index: number): number {
    return this.chunks[index >> CHUNK_BITS][index & CHUNK_MASK];
  }

  set(index: number, value: number): void {
    this.chunks[index >> CHUNK_BITS][index & CHUNK_MASK] = value;
  }

  /** Adds room for `count` integers, whose values are left over from earlier use. Returns the first index. */
  extend(count: number): number {
    while (this.length + count > this.chunks.length << CHUNK_BITS) {
      this.memory.reserve(4 << CHUNK_BITS);
      this.chunks.push(new Int32Array(1 << CHUNK_BITS));
    }
    this.length += count;
    return this.length - count;
  }

  push(value: number): void {
    this.set(this.extend(1), value);
  }

  reserve(bytes: number): void {
    this.memory.reserve(bytes);
  }
}
