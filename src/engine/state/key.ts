import type { Rulebook } from '../sentences/rulebook.ts';
import { scramble } from '../scramble.ts';
import { standingCodes, type Standing } from './position.ts';
import type { Thing } from './thing.ts';

// Ranges of the numbers that identify a term. Kinds of things take the lowest.
export const BY_AGE = 1 << 18;
const BY_RANK = 2 << 18;
const RULE = 3 << 18;
const CAST = 4 << 18;
const STANDING = 5 << 18;
const NEXT_ID = 7 << 18;
export const MEMORY = 8 << 18;
export const REGION = 6 << 18;

/**
 * 96 bits that stand for a position. It is a sum of terms, so things that share an identity are
 * interchangeable, and a step changes only the terms of what it touched.
 */
export class Key {
  readonly lanes = new Int32Array(3);

  copy({ lanes }: Key): void {
    for (let lane = 0; lane < 3; lane++) this.lanes[lane] = lanes[lane];
  }

  addKey({ lanes }: Key): void {
    for (let lane = 0; lane < 3; lane++) this.lanes[lane] += lanes[lane];
  }

  /** A `sign` of -1 takes a term away. */
  add(identity: number, value: number, sign: number): void {
    const { lanes } = this;
    lanes[0] += Math.imul(sign, scramble(scramble(identity + 0x3c6e_f372) + value));
    lanes[1] += Math.imul(sign, scramble(scramble(value + 0x1f83_d9ab) + identity));
    lanes[2] += Math.imul(
      sign,
      scramble(Math.imul(identity + 1, 0x2545_f491) ^ Math.imul(value + 1, 0x5be0_cd19)),
    );
  }

  /** For a thing that is told apart by its place in the order of age. */
  addRanked(rank: number, { kind, id, memory }: Thing, place: number, withId: boolean): void {
    this.add(BY_RANK + rank, (scramble(scramble(kind) + memory.code + (withId ? id : 0)) ^ place) | 0, 1);
  }

  addNextId(nextId: number): void {
    this.add(NEXT_ID, nextId, 1);
  }

  addStanding(standing: Standing): void {
    standingCodes(standing).forEach((code, field) => this.add(STANDING + field, code, 1));
  }

  addRules({ rules, cast }: Rulebook): void {
    rules.forEach((rule, index) => this.add(RULE + index, rule.id, 1));
    for (const name of cast) this.add(CAST, name.id, 1);
  }
}
