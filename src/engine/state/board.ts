import type { Motive } from '../motives.ts';
import { HEADINGS, NO_HEADING, opposite, WAIT } from '../headings.ts';
import { LevelCollapse, LIMITS } from '../limits.ts';
import { NAMES, type Name } from '../names.ts';
import type { KnownRule } from '../sentences/clauses.ts';
import type { Lexicon } from '../sentences/lexicon.ts';
import type { RuleCache } from '../sentences/rule-cache.ts';
import type { Rulebook } from '../sentences/rulebook.ts';
import { scramble } from '../scramble.ts';
import type { GameEvent, Piece } from '../types.ts';
import { TRAITS, type Trait } from '../words/traits.ts';
import type { Geometry } from './geometry.ts';
import { Grid } from './grid.ts';
import {
  memoryWith,
  NOBODY,
  OPENING_STANDING,
  type Memory,
  type Position,
  type Standing,
} from './position.ts';
import type { Survey } from './survey.ts';
import { freshStamp, NO_ID, Thing } from './thing.ts';

const { WORD } = TRAITS;

/** What all boards of one level share. */
export interface Setting {
  readonly geometry: Geometry;
  readonly lexicon: Lexicon;
  readonly cache: RuleCache;
  readonly pieces: readonly Piece[];
  /** Stand-ins for what lay around the level's icon, in the nine cells, and the icon's heading. */
  readonly outside: { readonly cells: readonly (readonly Thing[])[]; readonly heading: number } | null;
  /** Off, every phase runs and every reading starts from nothing. Tests compare the two. */
  readonly optimised: boolean;
}

// A journal entry is a thing and a code: the kind of change, with the old value in the higher bits.
const MOVED = 0;
const TURNED = 1;
const ADDED = 2;
const REMOVED = 3;
const REREAD = 4;
const AMENDED = 5;
const REMEMBERED = 6;
const KIND_BITS = 3;
const KIND_MASK = (1 << KIND_BITS) - 1;

/** The state of play. Every change goes through a method here, which journals it for `rewind`. */
export class Board {
  readonly setting: Setting;
  readonly geometry: Geometry;
  readonly grid: Grid;
  /** The stand-in that is LEVEL for the level itself. */
  readonly level = new Thing(NO_ID, NAMES.LEVEL, false, NO_ID, 0, NO_HEADING);
  rules: Rulebook;
  standing = OPENING_STANDING;
  /** Whether the latest input was a wait. */
  idle = false;
  nextId = 0;
  nextAge = 0;

  /** This turn's input, as an index in MOVES. */
  input = WAIT;
  /** The journal's mark when this turn began, and a stamp for scratch that lasts the turn. */
  turnMark = 0;
  turnStamp = 0;
  /** Two bits for each POWER word: whether it has been asked since the last reading, and the answer. */
  knownPower = 0;
  /** The sentence that ended play in this turn. */
  endingRule: string | null = null;
  /** Where this turn's events go. A search leaves it null. */
  events: GameEvent[] | null = null;
  /** In a what-if replay: given the rules that are written, those that hold. */
  heed: ((written: readonly KnownRule[]) => readonly KnownRule[]) | null = null;
  /** Whether anything changed that could alter the reading. */
  needsReading = false;
  /** Things of this age or more are new. */
  firstNewAge = 0;
  /** The rules and the stamp under which layers were last noted. */
  layerRules: Rulebook;
  layerStamp = 0;
  tries = 0;
  pushes = 0;
  turnings = 0;
  /** How many things conditions have looked at. */
  looks = 0;
  /** By term: how far the questions about the whole board have got. They last until `startAsking`. */
  readonly surveys = new Map<number, Survey>();

  /** The length of the journal: a point to rewind to. */
  mark = 0;
  /** The rulebooks that the journal has replaced, in order. */
  readonly earlierRules: Rulebook[] = [];
  private loaded: Position | null = null;
  private loadedThings: readonly Thing[] = [];
  /** The thing in each entry before `mark`. It is `level` where rules or the standing changed. */
  private readonly changedThings: Thing[] = [];
  private readonly changeCodes: number[] = [];
  private readonly earlierMemories: Memory[] = [];
  private readonly earlierStandings: Standing[] = [];

  constructor(setting: Setting, position: Position) {
    this.setting = setting;
    this.geometry = setting.geometry;
    this.grid = new Grid(setting.geometry, setting.lexicon.nouns.length);
    this.rules = this.layerRules = position.rules;
    this.load(position);
  }

  position(): Position {
    const { rules, standing, idle, nextId, nextAge } = this;
    return {
      things: this.grid.things().map((thing) => thing.copy()),
      rules,
      standing,
      idle,
      nextId,
      nextAge,
    };
  }

  load(position: Position): void {
    if (this.loaded) this.grid.clear();
    // A reset loads the same position again, and can use the same things.
    if (position !== this.loaded) this.loadedThings = position.things.map((thing) => thing.copy());
    this.loaded = position;
    this.loadedThings.forEach((thing, index) => {
      thing.cell = position.things[index].cell;
      thing.heading = position.things[index].heading;
      thing.memory = position.things[index].memory;
      this.grid.add(thing);
    });
    this.rules = position.rules;
    this.standing = position.standing;
    this.idle = position.idle;
    this.nextId = position.nextId;
    this.nextAge = position.nextAge;
    this.needsReading = false;
    this.forgetHistory();
  }

  /** Begins a turn, or a description, with nothing left over from the last. */
  startAsking(): void {
    this.tries = this.pushes = this.turnings = this.looks = this.knownPower = 0;
    if (this.surveys.size > 0) this.surveys.clear();
  }

  countLook(): void {
    if (++this.looks > LIMITS.looks) throw new LevelCollapse('too-complex');
  }

  /** The cells that things have entered, left or turned in since `mark`. */
  cellsChangedSince(mark: number): number[] {
    const cells: number[] = [];
    for (let entry = mark; entry < this.mark; entry++) {
      const thing = this.changedThings[entry];
      const code = this.changeCodes[entry];
      if (thing !== this.level) cells.push(thing.cell);
      if ((code & KIND_MASK) === MOVED) cells.push(code >> KIND_BITS);
    }
    return cells;
  }

  /** Writes the things that the journal has touched since `mark` into `into`, each once. Returns how many. */
  thingsChangedSince(mark: number, into: Thing[]): number {
    const stamp = freshStamp();
    let count = 0;
    for (let entry = mark; entry < this.mark; entry++) {
      const thing = this.changedThings[entry];
      if (thing.markedIn === stamp || thing.id === NO_ID) continue;
      thing.markedIn = stamp;
      into[count++] = thing;
    }
    return count;
  }

  forgetHistory(): void {
    this.startAsking();
    this.mark = 0;
    if (this.earlierRules.length > 0) this.earlierRules.length = 0;
    if (this.earlierMemories.length > 0) this.earlierMemories.length = 0;
    if (this.earlierStandings.length > 0) this.earlierStandings.length = 0;
  }

  /** Whether some rule may give this trait. The work that it needs is skipped otherwise. */
  uses(trait: Trait): boolean {
    return this.rules.gives(trait) || !this.setting.optimised;
  }

  move(thing: Thing, cell: number, { cause, isOwn, rule }: Motive): void {
    const { places } = this.geometry;
    this.events?.push({
      kind: 'move',
      id: thing.id,
      from: places[thing.cell],
      to: places[cell],
      cause,
      own: isOwn,
      rule,
    });
    this.record(thing, MOVED, thing.cell);
    if (thing.isTile) this.noticeTile(thing);
    this.grid.move(thing, cell);
    this.noticeWord(thing);
  }

  turn(thing: Thing, heading: number, rule: string | null): void {
    if (thing.heading === heading) return;
    this.record(thing, TURNED, thing.heading);
    thing.heading = heading;
    this.turnings++;
    this.tellTurn(thing, rule);
  }

  /**
   * For a thing that has already turned in this turn, so that the journal holds its first heading. A mover
   * in a crowd may turn round thousands of times: `tellTurn` reports where it ended.
   */
  turnRoundAgain(thing: Thing): void {
    thing.heading = opposite(thing.heading);
    this.turnings++;
    thing.isTurnUntold = !thing.isTurnUntold;
  }

  tellTurn(thing: Thing, rule: string | null): void {
    this.events?.push({ kind: 'turn', id: thing.id, heading: HEADINGS[thing.heading], rule });
    thing.isTurnUntold = false;
  }

  /** The icon or the path that a thing is, if it is one. */
  roleOf({ memory }: Thing): Piece | undefined {
    return memory.role === NOBODY ? undefined : this.setting.pieces[memory.role];
  }

  /** The inverse of a thing's `kind`. */
  kindOf(kind: number): { name: Name; isTile: boolean } {
    return { name: this.setting.lexicon.names[kind >> 1], isTile: (kind & 1) === 1 };
  }

  remember(thing: Thing, change: Partial<Memory>): void {
    this.recall(thing, memoryWith(thing.memory, change));
  }

  recall(thing: Thing, memory: Memory): void {
    if (memory.code === thing.memory.code) return;
    this.record(thing, REMEMBERED, 0);
    this.earlierMemories.push(thing.memory);
    this.grid.setMemory(thing, memory);
  }

  /** The caller reports the event, since it knows the cause. Without an `id` it gets the next. */
  add(name: Name, isTile: boolean, cell: number, heading: number, id: number | null): Thing {
    if (this.grid.thingCount >= LIMITS.objects) throw new LevelCollapse('too-complex');
    const thing = new Thing(id ?? this.nextId++, name, isTile, this.nextAge++, cell, heading);
    this.record(thing, ADDED, id === null ? 1 : 0);
    this.grid.add(thing);
    this.noticeWord(thing);
    return thing;
  }

  /** The caller reports the event, since it knows the cause. */
  remove(thing: Thing): void {
    this.record(thing, REMOVED, 0);
    this.noticeWord(thing);
    this.grid.remove(thing);
  }

  adopt(rules: Rulebook): void {
    this.record(this.level, REREAD, 0);
    this.earlierRules.push(this.rules);
    this.rules = rules;
    this.knownPower = 0;
  }

  amend(change: Partial<Standing>): void {
    this.stand({ ...this.standing, ...change });
  }

  stand(standing: Standing): void {
    this.record(this.level, AMENDED, 0);
    this.earlierStandings.push(this.standing);
    this.standing = standing;
  }

  /** A whole number below `count`. */
  draw(count: number): number {
    if (count === 1) return 0;
    this.amend({ seed: this.standing.seed + 1 });
    return (scramble(this.standing.seed) >>> 0) % count;
  }

  /** Where each thing that has moved or turned since `mark` was before, and whether it has changed cell. */
  placesBefore(mark: number): Map<Thing, { cell: number; heading: number; hasMoved: boolean }> {
    const places = new Map<Thing, { cell: number; heading: number; hasMoved: boolean }>();
    for (let entry = this.mark - 1; entry >= mark; entry--) {
      const thing = this.changedThings[entry];
      const kind = this.changeCodes[entry] & KIND_MASK;
      if (kind !== MOVED && kind !== TURNED) continue;
      const place = places.get(thing) ?? { cell: thing.cell, heading: thing.heading, hasMoved: false };
      place[kind === MOVED ? 'cell' : 'heading'] = this.changeCodes[entry] >> KIND_BITS;
      place.hasMoved ||= kind === MOVED;
      places.set(thing, place);
    }
    return places;
  }

  /** False when nothing happened after `mark`, or things only turned and turned back. */
  changedSince(mark: number): boolean {
    const stamp = freshStamp();
    for (let entry = mark; entry < this.mark; entry++) {
      const thing = this.changedThings[entry];
      const code = this.changeCodes[entry];
      if ((code & KIND_MASK) !== TURNED) return true;
      if (thing.markedIn !== stamp && thing.heading !== code >> KIND_BITS) return true;
      thing.markedIn = stamp;
    }
    return false;
  }

  /** Goes back to a mark taken between turns. */
  rewind(mark: number): void {
    while (this.mark > mark) {
      const thing = this.changedThings[--this.mark];
      const code = this.changeCodes[this.mark];
      const old = code >> KIND_BITS;
      switch (code & KIND_MASK) {
        case MOVED:
          this.grid.move(thing, old);
          break;
        case TURNED:
          thing.heading = old;
          break;
        case ADDED:
          this.grid.remove(thing);
          this.nextAge--;
          this.nextId -= old;
          break;
        case REMOVED:
          this.grid.putBack(thing);
          break;
        case REREAD:
          this.rules = this.earlierRules.pop()!;
          break;
        case REMEMBERED:
          this.grid.setMemory(thing, this.earlierMemories.pop()!);
          break;
        case AMENDED:
          this.standing = this.earlierStandings.pop()!;
      }
    }
    this.startAsking();
    this.needsReading = false;
  }

  private record(thing: Thing, kind: number, old: number): void {
    this.changedThings[this.mark] = thing;
    this.changeCodes[this.mark++] = (old << KIND_BITS) | kind;
  }

  private noticeWord(thing: Thing): void {
    if (thing.isTile) this.noticeTile(thing);
    else if (this.rules.may(thing.noun, WORD)) this.needsReading = true;
  }

  /** A word tile matters to the reading only while it stands in a line of three. */
  private noticeTile(tile: Thing): void {
    this.needsReading ||=
      this.uses(WORD) ||
      tile.name.class === 'letter' ||
      this.inLineOfThree(tile.cell, this.geometry.offsets[0]) ||
      this.inLineOfThree(tile.cell, 1);
  }

  private inLineOfThree(cell: number, offset: number): boolean {
    const tiles = this.grid.tileCount;
    if (tiles[cell - offset] === 0) return tiles[cell + offset] > 0 && tiles[cell + 2 * offset] > 0;
    return tiles[cell + offset] > 0 || tiles[cell - 2 * offset] > 0;
  }
}
