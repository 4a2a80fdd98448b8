import {
  meetsNeed,
  MOVES,
  SearchBoard,
  TRAITS,
  type GameEvent,
  type Move,
  type Need,
  type Simulation,
  type ThingView,
} from '../engine/search/index.ts';
import { Allowance, type Budget, type Steps } from './budget.ts';
import { DeadEnds } from './dead-ends.ts';
import { IntList } from './int-list.ts';
import type { Quest } from './quest.ts';
import { ACTION, NO_NODE, PARENT, POSITION, Tree } from './tree.ts';
import { cellOf, inputOf, Region } from './walks.ts';

/** `lost` also covers an action that is not allowed. */
export type Outcome = 'won' | 'lost' | 'playing';

/** The positions that play can reach, for a strategy to visit: `enter` a node, then `act` and take that back. */
export class Space {
  readonly board: SearchBoard;
  readonly tree: Tree;
  readonly region: Region;
  readonly budget: Budget;
  readonly memory: Allowance;
  /** In the entered node: the thing whose walks are taken whole, or null for single steps. */
  walker: ThingView | null = null;
  /** The entered node's actions. Only the first `actionCount` are current. */
  actions: readonly number[] = [];
  actionCount = 0;

  private readonly deadEnds: DeadEnds;
  private readonly avoid: Need | undefined;

  /** Gives its memory back when `use` ends. */
  static *using<Result>(
    { start, budget, avoid }: Quest,
    use: (space: Space) => Steps<Result>,
  ): Steps<Result> {
    const space = new Space(start, budget, avoid);
    try {
      return yield* use(space);
    } finally {
      space.memory.release();
    }
  }

  constructor(start: Simulation, budget: Budget, avoid: Need | undefined) {
    this.memory = new Allowance(budget);
    this.board = new SearchBoard(start, new IntList(this.memory));
    this.tree = new Tree(this.memory);
    this.region = new Region(this.board);
    this.deadEnds = new DeadEnds(this.board);
    this.budget = budget;
    this.avoid = avoid;
  }

  /** Forgets every position, and returns the node of the start. */
  restart(exact: boolean): number {
    this.tree.clear();
    this.board.restart(exact);
    const root = this.add(NO_NODE, 0);
    this.tree.set(root, POSITION, this.board.save());
    return root;
  }

  /** Adds a node for the position that the latest action led to. */
  add(parent: number, action: number): number {
    this.budget.states++;
    return this.tree.add(this.board.key, parent, action);
  }

  /** Puts a node's position on the board, and lists its actions. */
  enter(node: number): void {
    const { tree, board, region } = this;
    if (tree.get(node, POSITION) !== NO_NODE) board.load(tree.get(node, POSITION));
    else {
      board.load(tree.get(tree.get(node, PARENT), POSITION));
      const action = tree.get(node, ACTION);
      this.play(cellOf(action) === 0 ? null : region.loneWalker(), action, null);
      tree.set(node, POSITION, board.save());
    }
    this.budget.spend(board.changes + 1);
    board.enter();

    const walker = region.loneWalker();
    this.walker = walker && board.isAtRest() && region.flood(walker) ? walker : null;
    this.actions = this.walker ? region.exits : board.inputs;
    this.actionCount = this.walker ? region.exitCount : this.actions.length;
  }

  /**
   * Positions that differ only in where the walker stands within its region need one expansion.
   * Returns whether the entered one is the first.
   */
  claimRegion(): boolean {
    const { walker, board, tree, region } = this;
    if (!walker) return true;
    board.takeRegionKey(walker, region.firstCell);
    if (tree.find(board.key) !== NO_NODE) return false;
    tree.add(board.key, NO_NODE, 0);
    return true;
  }

  /** The number of moves that an action of the entered node stands for. */
  lengthOf(action: number): number {
    return cellOf(action) === 0 ? 1 : this.region.distance[cellOf(action)] + 1;
  }

  /** If play goes on, the board's key is the new position's. */
  act(action: number): Outcome {
    const { board } = this;
    const { changes } = board;
    const events = this.avoid ? [] : null;
    this.play(this.walker, action, events);
    this.budget.spend(board.changes - changes + 1);
    if (events && meetsNeed(events, this.avoid!)) return 'lost';
    if (board.status !== 'playing') return board.status === 'won' ? 'won' : 'lost';
    if (!this.hasPlayer() && board.isAtRest()) return 'lost';
    board.takeKey();
    return 'playing';
  }

  /** Whether the position on the board can be seen to be lost. It costs more than looking up a key. */
  isHopeless(): boolean {
    return this.deadEnds.isHopeless();
  }

  /** The moves from the start to a node, and then those of one more action. */
  movesTo(last: number, lastAction: number): Move[] {
    const { region } = this;
    const stretches: number[][] = [];
    for (let node = last, action = lastAction; node !== NO_NODE;) {
      this.board.load(this.tree.get(node, POSITION));
      const walks = cellOf(action) !== 0 && region.flood(region.loneWalker()!);
      stretches.push([...(walks ? region.pathTo(cellOf(action)) : []), inputOf(action)]);
      action = this.tree.get(node, ACTION);
      node = this.tree.get(node, PARENT);
    }
    return stretches.reverse().flatMap((inputs) => inputs.map((input) => MOVES[input]));
  }

  private play(walker: ThingView | null, action: number, events: GameEvent[] | null): void {
    this.budget.countTurn();
    if (walker) this.board.skipWalk(walker, cellOf(action));
    this.board.play(inputOf(action), events);
  }

  /** True also where conditions or rules about EMPTY and LEVEL leave it in doubt. */
  private hasPlayer(): boolean {
    const { rules, oldest } = this.board;
    for (const noun of rules.nounsWith(TRAITS.ANSWERS)) if (oldest[noun]) return true;
    return rules.hasConditions || rules.concernsEmpty || rules.concernsLevel;
  }
}
