import {
  meetsNeed,
  MOVES,
  TRAITS,
  WAIT,
  type GameEvent,
  type Need,
  type SearchBoard,
  type ThingView,
} from '../../engine/search/index.ts';
import type { Budget } from '../budget.ts';
import { FloorPlan } from './floor-plan.ts';
import { Plotter } from './plotter.ts';
import { NO_ROUTE, Routes } from './routes.ts';
import { DROWNS_HIGH, DROWNS_LOW, NO_WALK, type Terrain } from './terrain.ts';

const SECOND_SET = MOVES.indexOf("R'");
/** How often a walk or a haul is planned anew when the board does not do as expected. */
const REPLANS = 2;
/** What looking over a cell costs, in the budget's units of work. */
export const WORK_PER_CELL = 0.015;

/** A point in an errand to come back to. */
export interface Mark {
  readonly changes: number;
  readonly inputCount: number;
  readonly walker: ThingView;
}

/** Carries out plans on the engine, step by step, and notes the inputs. Each deed says whether it went as planned. */
export class Hands {
  readonly inputs: number[] = [];
  /** Whether play has ended, or has done what it must avoid. Nothing more is played until `goBack`, or after a win `finish`. */
  isOver = false;
  /** What is steered. It must be set before any step. */
  walker!: ThingView;
  /** Whether the latest input changed the rules, or made or destroyed something. */
  wasEventful = false;
  /** Whether it moved anything that does not walk. */
  wasDisturbing = false;

  private win: readonly number[] | null = null;
  private readonly plan: FloorPlan;
  private readonly plotter: Plotter;
  private readonly routes: Routes;
  private readonly board: SearchBoard;
  private readonly terrain: Terrain;
  private readonly budget: Budget;
  private readonly avoid: Need | undefined;
  private readonly changed: ThingView[] = [];

  constructor(board: SearchBoard, terrain: Terrain, budget: Budget, avoid: Need | undefined) {
    this.board = board;
    this.terrain = terrain;
    this.budget = budget;
    this.avoid = avoid;
    this.plan = new FloorPlan(board, terrain);
    this.plotter = new Plotter(board.geometry.size);
    this.routes = new Routes(board.geometry.size);
  }

  mark(): Mark {
    return { changes: this.board.changes, inputCount: this.inputs.length, walker: this.walker };
  }

  goBack({ changes, inputCount, walker }: Mark): void {
    this.walker = walker;
    this.board.rewind(changes);
    // A mark that was taken after the end leads back to the end.
    this.isOver = this.win !== null || (this.isOver && inputCount === this.inputs.length);
    this.inputs.length = inputCount;
  }

  /** Goes back to a mark, and returns the inputs of any win on the way. */
  finish(mark: Mark): readonly number[] | null {
    const { win } = this;
    this.win = null;
    this.goBack(mark);
    return win;
  }

  /** Whether the walker still answers to the player. */
  get canSteer(): boolean {
    return !this.isOver && this.walker.alive && this.board.rules.may(this.walker.noun, TRAITS.CONTROL);
  }

  /** Returns whether anything changed. */
  press(input: number): boolean {
    const { board, budget, avoid, changed } = this;
    if (this.isOver || budget.isOverdue) return false;
    const { changes, rules, nextAge } = board;
    const events: GameEvent[] | null = avoid ? [] : null;
    budget.countTurn();
    board.play(input, events);
    budget.spend((board.changes - changes + 1) / 2);
    this.wasEventful = board.rules !== rules || board.nextAge !== nextAge;
    this.wasDisturbing = false;
    if (board.changes === changes) return false;
    for (let index = board.changedSince(changes, changed) - 1; index >= 0; index--) {
      if (!changed[index].alive) this.wasEventful = true;
      else if (!rules.may(changed[index].noun, TRAITS.WALKS)) this.wasDisturbing = true;
    }
    this.inputs.push(input);
    const isBarred = events !== null && meetsNeed(events, avoid!);
    if (board.status === 'won' && !isBarred) this.win = [...this.inputs];
    this.isOver = board.status !== 'playing' || isBarred;
    return true;
  }

  wait(): boolean {
    return this.press(WAIT);
  }

  step(heading: number): boolean {
    const { board } = this;
    const { noun, cell } = this.walker;
    const goal = cell + this.plan.offsets[heading];
    const isSecond = board.rules.may(noun, TRAITS.YOU2) && !board.rules.may(noun, TRAITS.YOU);
    this.press(isSecond ? SECOND_SET + heading : heading);
    // It may have become something else, or have left something in its place.
    for (let heir = this.walker.alive ? null : board.top[this.walker.cell]; heir; heir = heir.below)
      if (board.rules.may(heir.noun, TRAITS.CONTROL)) this.walker = heir;
    return !this.isOver && this.walker.alive && this.walker.cell === goal;
  }

  /** `known` is a plan that is flooded from the walker as the board stands. */
  walkTo(cell: number, known?: FloorPlan): boolean {
    const { board } = this;
    for (let tries = 0; this.walker.cell !== cell; tries++) {
      if (tries > REPLANS || !this.canSteer) return false;
      const plan = known && tries === 0 ? known : this.planNow(cell);
      if (!plan.isReached(cell)) return false;
      const { rules } = board;
      for (const way = plan.wayBack(cell); way.length > 0 && this.step(way.pop()!) && board.rules === rules;);
      const { walker } = this;
      if (!walker.alive && rules.hasConditions && board.isAtRest()) this.terrain.beware(walker, walker.cell);
    }
    return this.canSteer;
  }

  /** `plan` must be flooded from the walker. */
  plot(routes: Routes, plan: FloorPlan, load: ThingView, goal?: number): void {
    const stops = this.board.rules.may(load.noun, TRAITS.FLOAT) ? DROWNS_HIGH : DROWNS_LOW;
    this.plotter.plot(routes, plan, load.cell, stops, goal);
    this.budget.spend(1 + plan.reachedCount * 3 * WORK_PER_CELL);
  }

  /** Takes one thing all the way to a cell. `known` may be out of date. */
  haul(load: ThingView, cell: number, known: Routes | null = null): boolean {
    for (let tries = 0; load.cell !== cell; tries++) {
      if (tries > REPLANS || !load.alive || !this.canSteer) return false;
      const routes =
        tries === 0 && known && this.isClear(known, load, cell) ? known : this.plotNow(load, cell);
      if (routes.moves[cell] === NO_ROUTE) return false;
      this.follow(routes, load, cell);
    }
    return true;
  }

  /** The plan as the board stands, flooded from the walker. */
  private planNow(goal?: number): FloorPlan {
    const { plan, walker } = this;
    plan.survey(walker, goal);
    this.budget.spend(1 + plan.reachedCount * WORK_PER_CELL);
    return plan;
  }

  private plotNow(load: ThingView, cell: number): Routes {
    this.plot(this.routes, this.planNow(), load, cell);
    return this.routes;
  }

  private isClear(routes: Routes, load: ThingView, end: number): boolean {
    const { flags, offsets } = this.plan;
    if (routes.from !== load.cell || routes.moves[end] === NO_ROUTE) return false;
    if (this.inputs.length === 0) return true;
    this.plan.draw(this.walker);
    let cell = end;
    for (const heading of routes.wayBack(end, offsets)) {
      cell -= offsets[heading];
      const stand = cell + (routes.isPull ? 1 : -1) * offsets[heading];
      for (const at of [cell, stand]) if (at !== load.cell && (flags[at] & NO_WALK) !== 0) return false;
    }
    return true;
  }

  private follow(routes: Routes, load: ThingView, end: number): void {
    const { offsets } = this.plan;
    const side = routes.isPull ? 1 : -1;
    for (const way = routes.wayBack(end, offsets); way.length > 0;) {
      const [heading, from] = [way.pop()!, load.cell];
      if (!this.walkTo(from + side * offsets[heading]) || load.cell !== from) return;
      this.step(heading);
      if (!load.alive || load.cell !== from + offsets[heading]) return;
    }
  }
}
