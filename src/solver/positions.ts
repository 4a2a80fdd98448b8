import { named } from '../engine/names.ts';
import { read } from '../engine/reading/read.ts';
import type { Rulebook } from '../engine/reading/rulebook.ts';
import { Board } from '../engine/state/board.ts';
import { freshStamp, NO_ID, Thing } from '../engine/state/thing.ts';
import type { Budget } from './budget.ts';
import { IntList } from './int-list.ts';

const GONE = 0;
const INDEX_SHIFT = 17;
const PLACE_MASK = (1 << INDEX_SHIFT) - 1;
const RULEBOOK_BYTES = 4_000;

/** A thing's cell and heading in 17 bits. Cell 0 is on the border, so it can stand for a thing that is gone. */
export function placeOf(thing: Thing): number {
  return thing.alive ? thing.cell * 4 + thing.heading : GONE;
}

/**
 * The search's own board, and the positions stored from it. A position is stored as its difference from the
 * start, and loaded by rewinding the journal and applying that, so both cost only what has changed.
 */
export class Positions {
  readonly board: Board;
  /** The things at the start. Each one's age is its index. */
  readonly originals: readonly Thing[];
  readonly originalPlaces: Int32Array;
  /** With WORD or letters, the rules depend on the past as well as on the board. */
  readonly storesRules: boolean;

  private readonly data: IntList;
  private readonly rulebooks: Rulebook[] = [];
  private readonly rulebookIndexes = new Map<Rulebook, number>();
  private readonly budget: Budget;

  constructor(start: Board, budget: Budget) {
    const snapshot = start.snapshot();
    const things = snapshot.things.map(
      (old, age) => new Thing(age, old.name, old.isTile, age, old.cell, old.heading),
    );
    this.board = new Board(start.setting, {
      ...snapshot,
      things,
      nextId: things.length,
      nextAge: things.length,
    });
    this.originals = this.board.grid.things();
    this.originalPlaces = Int32Array.from(this.originals, placeOf);
    this.storesRules =
      start.setting.lexicon.spellingStarts.size > 0 || things.some((thing) => thing.name === named('WORD'));
    this.data = new IntList(budget);
    this.budget = budget;
  }

  clear(): void {
    this.data.length = 0;
    this.board.rewind(0);
  }

  /** Writes the things that the journal has touched since `mark` into `into`, each once. Returns how many. */
  changedSince(mark: number, into: Thing[]): number {
    const { board } = this;
    const stamp = freshStamp();
    let count = 0;
    for (let entry = mark; entry < board.mark; entry++) {
      const thing = board.changedThings[entry];
      if (thing.markedIn === stamp || thing.id === NO_ID) continue;
      thing.markedIn = stamp;
      into[count++] = thing;
    }
    return count;
  }

  /** Stores the board as it stands, and returns where. */
  store(): number {
    const { board, data } = this;
    const start = data.extend(2);
    const changed: Thing[] = [];
    this.changedSince(0, changed);
    // The journal meets created things in order of age, which loading then keeps.
    for (const thing of changed) {
      const place = placeOf(thing);
      if (thing.age < this.originals.length) {
        if (place !== this.originalPlaces[thing.age]) data.push((thing.age << INDEX_SHIFT) | place);
      } else if (thing.alive) {
        data.push((-1 << INDEX_SHIFT) | place);
        data.push(thing.kind);
      }
    }
    data.set(start, data.length);
    data.set(start + 1, board.standing.seed * 4 + board.standing.levelHeading);
    if (this.storesRules) data.push(this.indexOf(board.rules));
    return start;
  }

  load(start: number): void {
    const { board, data } = this;
    board.rewind(0);
    const end = data.get(start);
    const created: number[] = [];
    for (let at = start + 2; at < end; at++) {
      const word = data.get(at);
      const place = word & PLACE_MASK;
      if (word >>> INDEX_SHIFT >= this.originals.length) {
        created.push(place, data.get(++at));
        continue;
      }
      const thing = this.originals[word >>> INDEX_SHIFT];
      if (place === GONE) board.remove(thing);
      else {
        if (thing.cell !== place >> 2) board.move(thing, place >> 2, 'push');
        board.turn(thing, place & 3);
      }
    }
    // Last, so that the board never holds more things than the position does.
    for (let at = 0; at < created.length; at += 2) {
      const [place, kind] = [created[at], created[at + 1]];
      board.add(board.setting.lexicon.names[kind >> 1], (kind & 1) === 1, place >> 2, place & 3, null);
    }

    const seed = data.get(start + 1) >>> 2;
    const levelHeading = data.get(start + 1) & 3;
    if (seed !== board.standing.seed || levelHeading !== board.standing.levelHeading) {
      board.amend({ seed, levelHeading });
    }
    if (this.storesRules) board.adopt(this.rulebooks[data.get(end)]);
    else if (board.needsReading) read(board);
    board.needsReading = false;
  }

  private indexOf(rules: Rulebook): number {
    let index = this.rulebookIndexes.get(rules);
    if (index === undefined) {
      this.budget.reserve(RULEBOOK_BYTES);
      index = this.rulebooks.push(rules) - 1;
      this.rulebookIndexes.set(rules, index);
    }
    return index;
  }
}
