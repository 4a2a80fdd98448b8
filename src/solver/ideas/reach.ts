import { NAMES, TRAITS, type Name, type Rules, type Simulation } from '../../engine/search/index.ts';
import { Budget, OutOfMemory } from '../budget.ts';
import { DeadEnds } from '../dead-ends.ts';
import { Space } from '../space.ts';
import { NO_NODE, NodeQueue } from '../tree.ts';
import type { SolveOptions } from '../types.ts';

const DEFAULT_SECONDS = 2;

export type ReachOptions = Pick<SolveOptions, 'seconds' | 'megabytes' | 'clock'>;

/** A sentence that could win, and what was seen of its subject in positions where it stood. */
export interface Goal {
  /** The noun that the player must touch, or null if it is not as simple as that. */
  readonly subject: Name | null;
  hadSubject: boolean;
  wasTouched: boolean;
}

/**
 * Visits all that play can reach, dead ends too, and notes what it sees. Where conditions leave it in doubt
 * whether a thing is YOU it is taken to be, so that what was never seen never happens.
 */
export class Reach {
  /** `goals` once no position is left from which a goal could be made. A win, or too little time, leaves `nothing`. */
  proved: 'nothing' | 'goals' | 'everything' = 'nothing';
  /** The rules of the start, those of any reading, and those of every reading. */
  readonly opening: ReadonlySet<string>;
  readonly written = new Set<string>();
  readonly unbroken: Set<string>;
  readonly goals = new Map<string, Goal>();
  /** The nouns that have shared a cell with the player. */
  readonly touched = new Set<number>();
  hadPlayer = false;

  /** Each a word and the cell that it has left. */
  private readonly stirred = new Set<number>();
  private readonly goalsByRules = new WeakMap<Rules, Goal[]>();
  private readonly space: Space;
  private readonly deadEnds: DeadEnds;

  constructor(start: Simulation, { seconds = DEFAULT_SECONDS, ...options }: ReachOptions) {
    const budget = new Budget(options);
    this.space = new Space(start, budget, undefined);
    const { board } = this.space;
    this.deadEnds = new DeadEnds(board);
    this.opening = new Set(board.rules.rules.map(({ text }) => text));
    this.unbroken = new Set(this.opening);
    board.onReading = (rules) => void this.goalsOf(rules);
    budget.resume(seconds);
    try {
      while (start.status === 'playing' && this.search() === 'again');
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
    }
  }

  /** Whether a tile with this text has ever left this cell, or changed in it. */
  hasStirred(text: string, x: number, y: number): boolean {
    const { lexicon, geometry } = this.space.board;
    const cell = geometry.cellAt(x, y);
    return lexicon.names.some((name) => name.text === text && this.stirred.has(this.placeOf(name, cell)));
  }

  private placeOf({ id }: Name, cell: number): number {
    return id * this.space.board.geometry.size + cell;
  }

  /** It must start `again` if it meets rules under which positions that it merged may play differently. */
  private search(): 'again' | 'ended' {
    const { space } = this;
    const { board, tree, budget } = space;
    const { keyVersion } = board;
    const [hopeful, hopeless] = [new NodeQueue(), new NodeQueue()];
    hopeful.put(tree, space.restart(true), 0);
    for (const queue of [hopeful, hopeless]) {
      while (queue.size > 0) {
        if (budget.isTimeUp) return 'ended';
        const node = queue.take(tree);
        space.enter(node);
        // A dead end in which a sentence gives control is one in which none can ever win.
        if (queue === hopeful && board.rules.gives(TRAITS.CONTROL) && this.deadEnds.isHopeless())
          hopeless.put(tree, node, 0);
        else if (!this.expand(node, queue)) return 'ended';
        if (board.keyVersion !== keyVersion) return 'again';
      }
      this.proved = queue === hopeful ? 'goals' : 'everything';
    }
    return 'ended';
  }

  /** Returns false if it was cut short. */
  private expand(node: number, queue: NodeQueue): boolean {
    const { space } = this;
    const { board, tree, region, walker, budget } = space;
    if (!space.claimRegion()) return true;
    this.see(walker ? region.cells.subarray(0, region.cellCount) : this.playerCells());
    for (let index = 0; index < space.actionCount; index++) {
      const action = space.actions[index];
      const outcome = space.act(action);
      if (outcome === 'won' || budget.isTimeUp) return false;
      if (outcome === 'lost') {
        this.see(this.playerCells());
        board.takeKey();
      } else if (tree.find(board.key) === NO_NODE) queue.put(tree, space.add(node, action), 0);
      // Now each thing that changed is back where it came from.
      board.takeBack();
      for (let at = 0; at < board.changedCount; at++) {
        const { isTile, name, cell } = board.changed[at];
        if (isTile) this.stirred.add(this.placeOf(name, cell));
      }
    }
    return true;
  }

  private playerCells(): number[] {
    const { board } = this.space;
    const { rules, oldest } = board;
    if (rules.may(NAMES.LEVEL.noun, TRAITS.ANSWERS)) return board.tokens().map(({ cell }) => cell);
    const cells: number[] = [];
    for (const noun of rules.nounsWith(TRAITS.ANSWERS))
      for (let thing = oldest[noun]; thing; thing = thing.younger) cells.push(thing.cell);
    return cells;
  }

  /** Notes the position on the board, with the player in any of these cells. */
  private see(cells: readonly number[] | Int32Array): void {
    const { rules, oldest, top } = this.space.board;
    const goals = this.goalsOf(rules);
    this.hadPlayer ||= cells.length > 0 || rules.may(NAMES.EMPTY.noun, TRAITS.ANSWERS);
    for (const goal of goals) if (goal.subject && oldest[goal.subject.noun]) goal.hadSubject = true;
    for (const cell of cells) {
      for (let thing = top[cell]; thing; thing = thing.below) {
        this.touched.add(thing.noun);
        for (const goal of goals) if (goal.subject?.noun === thing.noun) goal.wasTouched = true;
      }
    }
  }

  /** Notes a reading, the first time that it is met. */
  private goalsOf(rules: Rules): Goal[] {
    let goals = this.goalsByRules.get(rules);
    if (goals) return goals;
    const texts = new Set(rules.rules.map(({ text }) => text));
    for (const text of texts) this.written.add(text);
    for (const text of this.unbroken) if (!texts.has(text)) this.unbroken.delete(text);
    this.goalsByRules.set(rules, (goals = rules.rules.flatMap((rule) => this.goalOf(rule) ?? [])));
    return goals;
  }

  private goalOf({ text, subject, verb, target }: Rules['rules'][number]): Goal | undefined {
    if (verb !== NAMES.IS || target.negated || this.goals.has(text)) return this.goals.get(text);
    const ways = this.space.board.lexicon.meaningsOf(target.name).map(({ does }) => does?.wins ?? 'never');
    if (ways.every((way) => way === 'never')) return undefined;
    const namesThings = !subject.negated && (subject.name.info === null || subject.name === NAMES.TEXT);
    const isSimple = namesThings && !ways.includes('alone');
    const goal = { subject: isSimple ? subject.name : null, hadSubject: false, wasTouched: false };
    this.goals.set(text, goal);
    return goal;
  }
}
