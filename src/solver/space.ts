import { MOVES, WAIT } from '../engine/headings.ts';
import { meetsNeed, type Move, type Need } from '../engine/index.ts';
import type { Board } from '../engine/state/board.ts';
import type { Thing } from '../engine/state/thing.ts';
import { YOU } from '../engine/traits.ts';
import { playTurn } from '../engine/turn.ts';
import type { Budget } from './budget.ts';
import { DeadEnds } from './dead-ends.ts';
import { Keys } from './keys.ts';
import { Positions } from './positions.ts';
import { Relevance } from './relevance.ts';
import { ACTION, NO_NODE, PARENT, POSITION, Tree } from './tree.ts';
import { actionOf, cellOf, hasOrdinaryRules, inputOf, loneWalker, Region } from './walks.ts';

const SINGLE_STEPS = MOVES.map((_, input) => actionOf(0, input));

/** `lost` also covers an action that is not allowed. */
export type Outcome = 'won' | 'lost' | 'playing';

/** The positions that play can reach, for a strategy to visit: `enter` a node, then `act` and `takeBack`. */
export class Space {
  readonly board: Board;
  readonly tree: Tree;
  readonly keys: Keys;
  readonly relevance: Relevance;
  readonly region: Region;
  readonly budget: Budget;
  /** In the entered node: the thing whose walks are taken whole, or null for single steps. */
  walker: Thing | null = null;
  /** The entered node's actions. Only the first `actionCount` are current. */
  actions: readonly number[] = SINGLE_STEPS;
  actionCount = 0;
  /** The things that the latest action touched. Only the first `changedCount` are current. */
  readonly changed: Thing[] = [];
  changedCount = 0;

  private readonly positions: Positions;
  private readonly deadEnds: DeadEnds;
  private readonly avoid: Need | undefined;
  private enteredAt = 0;

  constructor(start: Board, budget: Budget, avoid: Need | undefined) {
    this.positions = new Positions(start, budget);
    this.board = this.positions.board;
    this.tree = new Tree(budget);
    this.relevance = new Relevance(start.setting.lexicon.nouns.length);
    this.relevance.meet(this.board.rules);
    this.keys = new Keys(this.positions, this.relevance);
    this.region = new Region(this.board);
    this.deadEnds = new DeadEnds(this.board);
    this.budget = budget;
    this.avoid = avoid;
  }

  /** Forgets every position, and returns the node of the start. */
  restart(exact: boolean): number {
    this.tree.clear();
    this.positions.clear();
    this.keys.exact = exact;
    this.keys.rebase();
    const root = this.add(NO_NODE, 0);
    this.tree.set(root, POSITION, this.positions.store());
    return root;
  }

  /** Adds a node for the position that the latest action led to. */
  add(parent: number, action: number): number {
    this.budget.states++;
    return this.tree.add(this.keys.key, parent, action);
  }

  /** Puts a node's position on the board, and lists its actions. */
  enter(node: number): void {
    const { tree, positions, board } = this;
    if (tree.get(node, POSITION) !== NO_NODE) positions.load(tree.get(node, POSITION));
    else {
      positions.load(tree.get(tree.get(node, PARENT), POSITION));
      const action = tree.get(node, ACTION);
      this.play(cellOf(action) === 0 ? null : loneWalker(board), action);
      tree.set(node, POSITION, positions.store());
    }
    this.enteredAt = board.mark;
    this.budget.spend(board.mark + 1);
    this.keys.rebase();

    const walker = loneWalker(board);
    this.walker = walker && this.isAtRest() && this.region.flood(walker) ? walker : null;
    this.actions = this.walker ? this.region.exits : SINGLE_STEPS;
    this.actionCount = this.walker ? this.region.exitCount : SINGLE_STEPS.length;
  }

  /** The number of moves that an action of the entered node stands for. */
  lengthOf(action: number): number {
    return cellOf(action) === 0 ? 1 : this.region.distance[cellOf(action)] + 1;
  }

  /** If play goes on, `keys.key` is the new position's. */
  act(action: number): Outcome {
    const { board, relevance } = this;
    const readings = board.earlierRules.length;
    const events = this.avoid ? [] : null;
    this.play(this.walker, action, events);
    this.budget.spend(board.mark - this.enteredAt + 1);
    const hasNewRules = board.earlierRules.length > readings;
    if (hasNewRules) {
      for (let index = readings + 1; index < board.earlierRules.length; index++) {
        relevance.meet(board.earlierRules[index]);
      }
      relevance.meet(board.rules);
      if (events && meetsNeed(events, this.avoid!)) return 'lost';
    }
    if (board.standing.status !== 'playing') return board.standing.status === 'won' ? 'won' : 'lost';
    if (!this.hasYou() && this.isAtRest()) return 'lost';

    this.changedCount = this.positions.changedSince(this.enteredAt, this.changed);
    this.keys.afterStep(this.changed, this.changedCount);
    return 'playing';
  }

  /** Whether the position on the board can be seen to be lost. It costs more than looking up a key. */
  isHopeless(): boolean {
    return this.deadEnds.isHopeless();
  }

  takeBack(): void {
    this.board.rewind(this.enteredAt);
  }

  /** The moves from the start to a node, and then those of one more action. */
  movesTo(last: number, lastAction: number): Move[] {
    const stretches: number[][] = [];
    for (let node = last, action = lastAction; node !== NO_NODE;) {
      this.positions.load(this.tree.get(node, POSITION));
      const walks = cellOf(action) !== 0 && this.region.flood(loneWalker(this.board)!);
      stretches.push([...(walks ? this.region.pathTo(cellOf(action)) : []), inputOf(action)]);
      action = this.tree.get(node, ACTION);
      node = this.tree.get(node, PARENT);
    }
    return stretches.reverse().flatMap((inputs) => inputs.map((input) => MOVES[input]));
  }

  private play(walker: Thing | null, action: number, events: Board['events'] = null): void {
    const { board } = this;
    this.budget.countTurn();
    if (walker && walker.cell !== cellOf(action)) board.move(walker, cellOf(action), 'you');
    board.events = events;
    playTurn(board, inputOf(action));
    board.events = null;
  }

  /** True also where conditions or rules about EMPTY and LEVEL leave it in doubt. */
  private hasYou(): boolean {
    const { board } = this;
    for (const noun of board.rules.nounsWith(YOU)) if (board.grid.oldest[noun]) return true;
    return !hasOrdinaryRules(board);
  }

  private isAtRest(): boolean {
    const { board } = this;
    const { mark } = board;
    playTurn(board, WAIT);
    const isAtRest = board.mark === mark;
    board.rewind(mark);
    return isAtRest;
  }
}
