import { STEERING } from '../motives.ts';
import { MOVES, WAIT } from '../headings.ts';
import { unlessCollapsing } from '../limits.ts';
import { LEVEL_NOUN, NAMES, TEXT_NOUN } from '../names.ts';
import { is } from '../questions/facts.ts';
import { wordObjects } from '../reading/read.ts';
import { Scan } from '../reading/scan.ts';
import type { Lexicon } from '../sentences/lexicon.ts';
import type { Rulebook } from '../sentences/rulebook.ts';
import type { Simulation } from '../simulation.ts';
import { Board } from '../state/board.ts';
import type { Geometry } from '../state/geometry.ts';
import { Relevance } from '../state/relevance.ts';
import type { Thing } from '../state/thing.ts';
import { playTurn } from '../turn.ts';
import type { GameEvent, Status } from '../types.ts';
import { TRAITS, type Trait } from '../words/traits.ts';
import { Keys } from './keys.ts';
import { Store, type Storage } from './store.ts';

const ALL_INPUTS = MOVES.map((_, input) => input);
const INPUTS_OF_ONE = ALL_INPUTS.slice(0, WAIT + 1);
const INPUTS_OF_TWO = ALL_INPUTS.filter((input) => !MOVES[input].includes('+'));

/** An object or a tile, as a search sees it. */
export interface ThingView extends Readonly<
  Pick<Thing, 'name' | 'isTile' | 'noun' | 'kind' | 'cell' | 'heading' | 'age' | 'alive'>
> {
  /** The next older in its cell, and the next younger of its noun. */
  readonly below: ThingView | null;
  readonly younger: ThingView | null;
}

/** One reading of the board. Equal readings are mostly the same object. */
export type Rules = Pick<
  Rulebook,
  | 'may'
  | 'must'
  | 'gives'
  | 'nounsWith'
  | 'wordsOf'
  | 'signatureOf'
  | 'hasConditions'
  | 'concernsEmpty'
  | 'concernsLevel'
  | 'rules'
>;

/**
 * A board of a search's own, which starts as a copy of a simulation's. `enter` takes the position on it as the
 * base: `play` and `takeBack` then try one turn after another from there.
 */
export class SearchBoard {
  readonly geometry: Geometry;
  readonly lexicon: Lexicon;
  /** By cell, its youngest thing, and by noun, its oldest. */
  readonly top: readonly (ThingView | null)[];
  readonly oldest: readonly (ThingView | null)[];
  /** By noun, how many there are. */
  readonly counts: Readonly<Int32Array>;
  /** 96 bits, equal for positions that play alike. The latest `enter`, `takeKey` or `takeRegionKey` set it. */
  readonly key: Int32Array;
  /** The things that changed since the base, as of the latest `takeKey`. Only the first `changedCount` are current. */
  readonly changed: readonly ThingView[];
  changedCount = 0;
  /** Is told of each reading that a turn goes through, however briefly it holds. */
  onReading: ((rules: Rules) => void) | null = null;

  private readonly board: Board;
  private readonly store: Store;
  private readonly keys: Keys;
  private readonly relevance: Relevance;
  private readonly changedThings: Thing[] = [];
  private base = 0;

  constructor(start: Simulation, storage: Storage) {
    const { setting } = start.board;
    const position = start.board.position();
    // Each thing's age becomes its index.
    const things = position.things.map((thing, age) => thing.copy(age));
    this.board = new Board(setting, { ...position, things, nextAge: things.length });
    this.geometry = setting.geometry;
    this.lexicon = setting.lexicon;
    this.top = this.board.grid.top;
    this.oldest = this.board.grid.oldest;
    this.counts = this.board.grid.census;
    this.changed = this.changedThings;
    this.relevance = new Relevance(setting.lexicon);
    this.relevance.meet(this.board.rules);
    this.store = new Store(this.board, storage);
    this.keys = new Keys(this.board, this.store, this.relevance);
    this.key = this.keys.key.lanes;
  }

  get rules(): Rules {
    return this.board.rules;
  }

  get status(): Status {
    return this.board.standing.status;
  }

  /** The inputs that can differ in effect under the present rules, as indexes in MOVES. */
  get inputs(): readonly number[] {
    const { rules } = this.board;
    if (!rules.gives(TRAITS.YOU2)) return INPUTS_OF_ONE;
    return rules.may(LEVEL_NOUN, TRAITS.AUTO) ? ALL_INPUTS : INPUTS_OF_TWO;
  }

  /** Whether every step is recorded, so that none may be skipped. */
  get keepsPast(): boolean {
    return this.lexicon.written.has(NAMES.BACK);
  }

  /** A hash of how many things there are of each kind, for the latest key. */
  get census(): number {
    return this.keys.census;
  }

  /** Grows when a turn meets rules under which keys must tell more apart. A proof must then start again. */
  get keyVersion(): number {
    return this.relevance.version;
  }

  /** The number of changes since the start, which is roughly what reaching this position cost. */
  get changes(): number {
    return this.board.mark;
  }

  /** Grows whenever something is made. */
  get nextAge(): number {
    return this.board.nextAge;
  }

  /** Oldest first. */
  tokens(): readonly ThingView[] {
    return this.board.grid.things();
  }

  /** Oldest first. */
  *thingsOf(kind: number): Generator<ThingView> {
    const { name, isTile } = this.board.kindOf(kind);
    for (let thing = this.oldest[isTile ? TEXT_NOUN : name.noun]; thing; thing = thing.younger)
      if (thing.kind === kind) yield thing;
  }

  /** Whether a thing has a property now, with its conditions tested. */
  has(thing: ThingView, trait: Trait): boolean {
    return unlessCollapsing(() => is(this.board, thing as Thing, trait), false);
  }

  /** The rules, each with the things that spell it. */
  sentences(): readonly { readonly rule: Rules['rules'][number]; readonly things: readonly ThingView[] }[] {
    return unlessCollapsing(() => new Scan(this.board, wordObjects(this.board), true).placed, []);
  }

  /** Writes the things touched since `changes` had this value into `into`, and returns how many. */
  changedSince(changes: number, into: ThingView[]): number {
    return this.board.thingsChangedSince(changes, into as Thing[]);
  }

  /** Goes back to when `changes` had this value. */
  rewind(changes: number): void {
    this.board.rewind(changes);
  }

  /** Goes back to the start and forgets what was saved. Proofs need `exact` keys; finding a win does not. */
  restart(exact: boolean): void {
    this.store.clear();
    this.keys.exact = exact;
    this.enter();
  }

  /** Keeps the position on the board, and returns the number to `load` it by. */
  save(): number {
    return this.store.save();
  }

  load(saved: number): void {
    this.store.load(saved);
  }

  enter(): void {
    this.base = this.board.mark;
    this.keys.rebase();
  }

  /** Puts the player in a cell that the caller knows it can walk to with nothing else happening. */
  skipWalk(walker: ThingView, cell: number): void {
    if (walker.cell !== cell) this.board.move(walker as Thing, cell, STEERING);
  }

  /** `input` is an index in MOVES. */
  play(input: number, events: GameEvent[] | null): void {
    const { board } = this;
    const readings = board.earlierRules.length;
    board.events = events;
    playTurn(board, input);
    board.events = null;
    if (board.earlierRules.length === readings) return;
    for (let index = readings + 1; index < board.earlierRules.length; index++)
      this.meet(board.earlierRules[index]);
    this.meet(board.rules);
  }

  /** Whether waiting would change nothing. */
  isAtRest(): boolean {
    const { board } = this;
    const { mark } = board;
    playTurn(board, WAIT);
    const isAtRest = board.mark === mark;
    board.rewind(mark);
    return isAtRest;
  }

  takeKey(): void {
    this.changedCount = this.board.thingsChangedSince(this.base, this.changedThings);
    this.keys.afterStep(this.changedThings, this.changedCount);
  }

  /** The key of the base position, with the walker anywhere in the region that this cell names. */
  takeRegionKey(walker: ThingView, cell: number): void {
    this.keys.ofRegion(walker as Thing, cell);
  }

  takeBack(): void {
    this.board.rewind(this.base);
  }

  private meet(rules: Rulebook): void {
    this.relevance.meet(rules);
    this.onReading?.(rules);
  }
}
