import { STEERING } from '../motives.ts';
import { read } from '../reading/read.ts';
import type { Rulebook } from '../sentences/rulebook.ts';
import type { Board } from '../state/board.ts';
import { BLANK_MEMORY, type Memory, type Standing } from '../state/position.ts';
import { GONE, PLACE_BITS, placeOf, type Thing } from '../state/thing.ts';

const PLACE_MASK = (1 << PLACE_BITS) - 1;
const RULEBOOK_BYTES = 4_000;
/** With the record of a turn, for BACK. */
const STANDING_BYTES = 400;
const MEMORY_BYTES = 120;

/** Where saved positions go. */
export interface Storage {
  length: number;
  get(index: number): number;
  set(index: number, value: number): void;
  push(value: number): void;
  /** Accounts for memory held outside the list. A negative count gives it back. */
  reserve(bytes: number): void;
}

/** Objects that saved positions refer to by number. Number 0 is the one that the search started with. */
class Shelf<Item> {
  readonly items: Item[];
  private readonly numbers = new Map<Item, number>();
  private readonly storage: Storage;
  private readonly bytesEach: number;

  constructor(first: Item, storage: Storage, bytesEach: number) {
    this.items = [first];
    this.storage = storage;
    this.bytesEach = bytesEach;
  }

  numberOf(item: Item): number {
    let number = item === this.items[0] ? 0 : this.numbers.get(item);
    if (number === undefined) {
      this.storage.reserve(this.bytesEach);
      this.numbers.set(item, (number = this.items.push(item) - 1));
    }
    return number;
  }

  clear(): void {
    this.storage.reserve(-this.bytesEach * this.numbers.size);
    this.numbers.clear();
    this.items.length = 1;
  }
}

/**
 * Saves a position as its difference from the start, and loads it by rewinding the journal and applying that,
 * so both cost only what has changed.
 */
export class Store {
  /** The things at the start. Each one's age is its index. */
  readonly originals: readonly Thing[];
  readonly originalPlaces: Int32Array;
  readonly originalMemories: readonly Memory[];
  /** Whether the level has a word that remembers anything of a thing, or that tells things apart by ID. */
  readonly keepsMemories: boolean;

  private readonly board: Board;
  private readonly data: Storage;
  private readonly firstFreeId: number;
  private readonly memories: Shelf<Memory>;
  private readonly standings: Shelf<Standing>;
  /** Null where reading the board gives the rules. */
  private readonly rulebooks: Shelf<Rulebook> | null;

  constructor(board: Board, storage: Storage) {
    this.board = board;
    this.originals = board.grid.things();
    this.originalPlaces = Int32Array.from(this.originals, placeOf);
    this.originalMemories = this.originals.map(({ memory }) => memory);
    this.keepsMemories =
      board.setting.lexicon.isMap ||
      [...board.setting.lexicon.written].some(({ info }) => info?.reads?.history || info?.reads?.chance);
    this.firstFreeId = board.nextId;
    this.data = storage;
    this.memories = new Shelf(BLANK_MEMORY, storage, MEMORY_BYTES);
    this.standings = new Shelf(board.standing, storage, STANDING_BYTES);
    this.rulebooks = board.setting.lexicon.rulesHavePast
      ? new Shelf(board.rules, storage, RULEBOOK_BYTES)
      : null;
  }

  clear(): void {
    this.data.length = 0;
    this.standings.clear();
    this.memories.clear();
    this.rulebooks?.clear();
    this.board.rewind(0);
    this.board.nextId = this.firstFreeId;
  }

  save(): number {
    const { board, data } = this;
    const start = data.length;
    data.push(0);
    data.push(this.standings.numberOf(board.standing));
    const changed: Thing[] = [];
    board.thingsChangedSince(0, changed);
    // The journal meets created things in order of age, which loading then keeps.
    for (const thing of changed) {
      const { age, memory } = thing;
      const place = placeOf(thing);
      const isOriginal = age < this.originals.length;
      if (
        isOriginal
          ? place === this.originalPlaces[age] && memory === this.originalMemories[age]
          : !thing.alive
      )
        continue;
      data.push(((isOriginal ? age : -1) << PLACE_BITS) | place);
      if (this.keepsMemories) data.push(this.memories.numberOf(memory));
      if (!isOriginal) data.push(thing.kind);
      if (!isOriginal && this.keepsMemories) data.push(thing.id);
    }
    data.set(start, data.length);
    data.push(board.nextId);
    if (this.rulebooks) data.push(this.rulebooks.numberOf(board.rules));
    return start;
  }

  load(start: number): void {
    const { board, data } = this;
    board.rewind(0);
    const end = data.get(start);
    const created: { place: number; memory: Memory; kind: number; id: number | null }[] = [];
    for (let at = start + 2; at < end;) {
      const word = data.get(at++);
      const place = word & PLACE_MASK;
      const memory = this.memories.items[this.keepsMemories ? data.get(at++) : 0];
      if (word >>> PLACE_BITS >= this.originals.length) {
        created.push({ place, memory, kind: data.get(at++), id: this.keepsMemories ? data.get(at++) : null });
        continue;
      }
      const thing = this.originals[word >>> PLACE_BITS];
      if (place === GONE) board.remove(thing);
      else {
        if (thing.cell !== place >> 2) board.move(thing, place >> 2, STEERING);
        board.turn(thing, place & 3, null);
        board.recall(thing, memory);
      }
    }
    board.nextId = data.get(end);
    // Last, so that the board never holds more things than the position does.
    for (const { place, memory, kind, id } of created) {
      const { name, isTile } = board.kindOf(kind);
      board.recall(board.add(name, isTile, place >> 2, place & 3, id), memory);
    }

    const standing = this.standings.items[data.get(start + 1)];
    if (standing !== board.standing) board.stand(standing);
    if (this.rulebooks) board.adopt(this.rulebooks.items[data.get(end + 1)]);
    else if (board.needsReading) read(board);
    board.needsReading = false;
  }
}
