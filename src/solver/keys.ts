import { scramble } from '../engine/state/standing.ts';
import type { Thing } from '../engine/state/thing.ts';
import { placeOf, type Positions } from './positions.ts';
import type { Relevance } from './relevance.ts';

// Ranges of the numbers that identify a term of a key. Kinds of things take the lowest.
const BY_AGE = 1 << 18;
const BY_RANK = 2 << 18;
const RULE = 3 << 18;
const CAST = 4 << 18;
const STANDING = 5 << 18;
const REGION = 6 << 18;

/**
 * Gives positions their keys. A key is a sum of one term for each thing, so identical things are
 * interchangeable, and a step changes only the terms of what it touched.
 */
export class Keys {
  /** The result of the latest call. */
  readonly key = new Int32Array(3);
  /** Tells things apart by age wherever age can break a tie. Proofs need this; finding a win does not. */
  exact = false;
  /** A hash of how many things there are of each kind, for the latest step. */
  census = 0;

  private readonly baseKey = new Int32Array(3);
  private baseCensus = 0;
  /** By age: where each thing is in the base position. */
  private readonly basePlaces: number[];
  private baseAge = 0;
  private readonly displaced: Thing[] = [];
  private displacedCount = 0;
  private readonly positions: Positions;
  private readonly relevance: Relevance;

  constructor(positions: Positions, relevance: Relevance) {
    this.positions = positions;
    this.relevance = relevance;
    this.basePlaces = Array.from(positions.originalPlaces);
  }

  /** Takes the board as it stands as the base that steps are measured from, and computes its key. */
  rebase(): void {
    const { positions, displaced, basePlaces } = this;
    const startOf = (thing: Thing): number =>
      thing.age < positions.originals.length ? positions.originalPlaces[thing.age] : 0;
    for (let index = 0; index < this.displacedCount; index++) {
      basePlaces[displaced[index].age] = startOf(displaced[index]);
    }
    this.displacedCount = positions.changedSince(0, displaced);
    this.key.fill(0);
    this.census = 0;
    for (let index = 0; index < this.displacedCount; index++) {
      const thing = displaced[index];
      this.replaceTerm(thing, startOf(thing));
      basePlaces[thing.age] = placeOf(thing);
    }
    this.baseKey.set(this.key);
    this.baseCensus = this.census;
    this.baseAge = positions.board.nextAge;
    this.addTheRest();
  }

  /** Where a thing was in the base position, or 0 if it was not there. */
  basePlaceOf(thing: Thing): number {
    return thing.age < this.baseAge ? this.basePlaces[thing.age] : 0;
  }

  /** Computes the key of the board, given the things that changed since the base. */
  afterStep(changed: readonly Thing[], count: number): void {
    this.fromBase();
    for (let index = 0; index < count; index++)
      this.replaceTerm(changed[index], this.basePlaceOf(changed[index]));
    this.addTheRest();
  }

  /** Computes a key for the base position with the walker anywhere in the region that this cell names. */
  ofRegion(walker: Thing, cell: number): void {
    this.fromBase();
    this.addThing(walker, placeOf(walker), -1);
    this.addThing(walker, cell * 4, 1);
    this.addTerm(REGION, 0, 1);
    this.addTheRest();
  }

  private fromBase(): void {
    for (let lane = 0; lane < 3; lane++) this.key[lane] = this.baseKey[lane];
    this.census = this.baseCensus;
  }

  private replaceTerm(thing: Thing, oldPlace: number): void {
    if (oldPlace !== 0) this.addThing(thing, oldPlace, -1);
    if (thing.alive) this.addThing(thing, placeOf(thing), 1);
    if (thing.alive === (oldPlace === 0)) {
      this.census = (this.census + (thing.alive ? 1 : -1) * scramble(thing.kind + 1)) | 0;
    }
  }

  private addThing(thing: Thing, place: number, sign: number): void {
    const { relevance } = this;
    const byAge =
      this.exact && relevance.age[thing.noun] === 1 && thing.age < this.positions.originals.length;
    this.addTerm(
      byAge ? BY_AGE + thing.age : thing.kind,
      relevance.heading[thing.noun] ? place : place & ~3,
      sign,
    );
  }

  /** The terms that are not kept from step to step. */
  private addTheRest(): void {
    const { board, originals, storesRules } = this.positions;
    this.addTerm(STANDING, board.standing.seed * 4 + board.standing.levelHeading, 1);
    if (storesRules) {
      board.rules.rules.forEach((rule, index) => this.addTerm(RULE + index, rule.id, 1));
      for (const name of board.rules.cast) this.addTerm(CAST, name.id, 1);
    }
    if (!this.exact || board.nextAge === originals.length) return;
    const changed: Thing[] = [];
    this.positions.changedSince(0, changed);
    changed
      .filter((thing) => thing.alive && thing.age >= originals.length && this.relevance.age[thing.noun] === 1)
      .forEach((thing, rank) => {
        const place = this.relevance.heading[thing.noun] ? placeOf(thing) : thing.cell * 4;
        this.addTerm(BY_RANK + rank, scramble(thing.kind) ^ place, 1);
      });
  }

  private addTerm(identity: number, value: number, sign: number): void {
    const { key } = this;
    key[0] += Math.imul(sign, scramble(scramble(identity + 0x3c6e_f372) + value));
    key[1] += Math.imul(sign, scramble(scramble(value + 0x1f83_d9ab) + identity));
    key[2] += Math.imul(
      sign,
      scramble(Math.imul(identity + 1, 0x2545_f491) ^ Math.imul(value + 1, 0x5be0_cd19)),
    );
  }
}
