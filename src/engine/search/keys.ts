import { scramble } from '../scramble.ts';
import type { Board } from '../state/board.ts';
import { BY_AGE, Key, MEMORY, REGION } from '../state/key.ts';
import { withoutPast, type Standing } from '../state/position.ts';
import type { Relevance } from '../state/relevance.ts';
import { placeOf, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import type { Store } from './store.ts';

/** Works out keys from what has changed since a base position, leaving out what the rules met so far ignore. */
export class Keys {
  /** The result of the latest call. */
  readonly key = new Key();
  /** Tells things apart by age wherever age can break a tie. Proofs need this; finding a win does not. */
  exact = false;
  /** A hash of how many things there are of each kind, for the latest step. */
  census = 0;

  private readonly baseKey = new Key();
  private baseCensus = 0;
  /** By age: where each thing is in the base position. */
  private readonly basePlaces: number[];
  private baseAge = 0;
  private readonly displaced: Thing[] = [];
  private displacedCount = 0;
  private readonly standingKey = new Key();
  private keyedStanding: Standing | null = null;
  private readonly board: Board;
  private readonly store: Store;
  private readonly relevance: Relevance;

  constructor(board: Board, store: Store, relevance: Relevance) {
    this.board = board;
    this.store = store;
    this.relevance = relevance;
    this.basePlaces = Array.from(store.originalPlaces);
  }

  /** Takes the board as it stands as the base that steps are measured from, and computes its key. */
  rebase(): void {
    const { store, displaced, basePlaces } = this;
    const startOf = (thing: Thing): number =>
      thing.age < store.originals.length ? store.originalPlaces[thing.age] : 0;
    for (let index = 0; index < this.displacedCount; index++) {
      basePlaces[displaced[index].age] = startOf(displaced[index]);
    }
    this.displacedCount = this.board.thingsChangedSince(0, displaced);
    this.key.lanes.fill(0);
    this.census = 0;
    for (let index = 0; index < this.displacedCount; index++) {
      const thing = displaced[index];
      this.replaceTerm(thing, startOf(thing));
      basePlaces[thing.age] = placeOf(thing);
    }
    this.baseKey.copy(this.key);
    this.baseCensus = this.census;
    this.baseAge = this.board.nextAge;
    this.addTheRest();
  }

  /** Where a thing was in the base position, or 0 if it was not there. */
  private basePlaceOf(thing: Thing): number {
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
    this.key.add(REGION, 0, 1);
    this.addTheRest();
  }

  private fromBase(): void {
    this.key.copy(this.baseKey);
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
    const byAge = this.exact && relevance.age[thing.noun] === 1 && thing.age < this.store.originals.length;
    this.key.add(
      byAge ? BY_AGE + thing.age : thing.kind,
      relevance.heading[thing.noun] ? place : place & ~3,
      sign,
    );
  }

  /** The terms that are not kept from step to step. */
  private addTheRest(): void {
    const { board, key, standingKey, relevance, exact, store } = this;
    const readsPast = exact ? relevance.past : board.rules.gives(TRAITS.BACK);
    const standing = readsPast ? board.standing : withoutPast(board.standing);
    if (standing !== this.keyedStanding) {
      standingKey.lanes.fill(0);
      standingKey.addStanding((this.keyedStanding = standing));
    }
    key.addKey(standingKey);
    if (board.setting.lexicon.rulesHavePast) key.addRules(board.rules);
    if (exact && relevance.nextId) key.addNextId(board.nextId);
    if (!store.keepsMemories && (!exact || board.nextAge === store.originals.length)) return;

    const changed: Thing[] = [];
    board.thingsChangedSince(0, changed);
    let rank = 0;
    for (const thing of changed) {
      if (!thing.alive) continue;
      const isOriginal = thing.age < store.originals.length;
      if (exact && !isOriginal && relevance.age[thing.noun] === 1) {
        key.addRanked(
          rank++,
          thing,
          relevance.heading[thing.noun] ? placeOf(thing) : thing.cell * 4,
          relevance.ids,
        );
      } else if (thing.memory.code !== (isOriginal ? store.originalMemories[thing.age].code : 0)) {
        key.add(
          MEMORY + thing.kind,
          (thing.memory.code + scramble(thing.cell + (exact && isOriginal ? thing.age << 15 : 0))) | 0,
          1,
        );
      }
    }
  }
}
