import { MOVES, SearchBoard, type Move } from '../../engine/search/index.ts';
import { Allowance, type Budget, type Steps } from '../budget.ts';
import { DeadEnds } from '../dead-ends.ts';
import { IntList } from '../int-list.ts';
import type { Quest } from '../quest.ts';
import { Agenda } from './agenda.ts';
import { Appraisal } from './appraisal.ts';
import { Archive } from './archive.ts';
import { Dice } from './dice.ts';
import { MOST_WAITS } from './errands/finishing.ts';
import { proposeErrands } from './errands/index.ts';
import type { Grain } from './features.ts';
import { Hands, WORK_PER_CELL } from './hands.ts';
import { inputsTo, type Layout, type Niche } from './niche.ts';
import { anythingAnswers } from './players.ts';
import { Survey } from './survey.ts';
import type { Taste } from './taste.ts';
import { Terrain } from './terrain.ts';
import { Titles } from './titles.ts';

/** The work of the errands of one visit, and what a survey and a look cost besides their turns and floods. */
const VISIT_WORK = 600;
const SURVEY_WORK = 40;
const LOOK_WORK = 4;
/** The part of the memory that it may take from an exhaustive search. */
const MEMORY_SHARE = 0.3;
/** Its hash tables take six bytes a slot, and about a tenth of its memory. */
const SLOT_BYTES = 6;
const MOST_SLOTS = 2 ** 20;
const LEAST_SLOTS = 2 ** 12;
const LAYOUT_BYTES = 130;

/** What makes one finder differ from another. */
export interface Temper {
  readonly seed: number;
  readonly grain: Grain;
  readonly taste: Taste;
  /** The inputs that lead to where it starts. */
  readonly camp?: readonly number[];
}

/** Looks for wins by large actions, called errands. It proves nothing, and never runs out of things to try. */
export class Finder {
  readonly board: SearchBoard;
  readonly hands: Hands;
  readonly appraisal: Appraisal;
  readonly titles: Titles;

  private readonly budget: Budget;
  private readonly memory: Allowance;
  private readonly taste: Taste;
  private readonly survey: Survey;
  private readonly agenda: Agenda;
  private readonly archive: Archive;
  private readonly deadEnds: DeadEnds;
  /** The layout that is being visited. */
  private from: Layout | null = null;
  private lookedAt = -1;

  /** Gives its memory back when `use` ends. */
  static *running<Result>(
    quest: Quest,
    temper: Temper,
    use: (finder: Finder) => Steps<Result>,
  ): Steps<Result> {
    const bytes = quest.budget.bytes * (quest.lane === 0 ? MEMORY_SHARE : 1);
    const memory = new Allowance(quest.budget, bytes);
    try {
      const slots = Math.min(
        MOST_SLOTS,
        Math.max(LEAST_SLOTS, 2 ** Math.floor(Math.log2(bytes / 10 / SLOT_BYTES))),
      );
      memory.reserve(slots * SLOT_BYTES);
      return yield* use(new Finder(quest, temper, memory, slots));
    } finally {
      memory.release();
    }
  }

  private constructor(
    { start, budget, avoid }: Quest,
    { seed, grain, taste, camp = [] }: Temper,
    memory: Allowance,
    slots: number,
  ) {
    const board = (this.board = new SearchBoard(start, new IntList(memory)));
    const dice = new Dice(seed);
    const terrain = new Terrain(board);
    this.budget = budget;
    this.memory = memory;
    this.taste = taste;
    this.hands = new Hands(board, terrain, budget, avoid);
    this.appraisal = new Appraisal(board, terrain, grain);
    this.survey = new Survey(board, terrain, this.appraisal.opening, this.hands, dice);
    this.agenda = new Agenda(2 * slots, dice, taste.weights);
    this.titles = new Titles(slots);
    this.archive = new Archive(this.titles, taste, dice, memory);
    this.deadEnds = new DeadEnds(board);
    const mark = this.hands.mark();
    for (const input of camp) this.hands.press(input);
    this.appraisal.take(undefined);
    this.archive.offer(this.appraisal, this.quality(), this.makeLayout);
    this.hands.finish(mark);
  }

  /** Keeps the appraised position for good. The hands must have come to it from the start. */
  plant(): void {
    this.archive.plant(this.appraisal, this.makeLayout);
  }

  /** Runs a few errands from one layout. Returns the moves of a win to its taste, if one of them finds it. */
  visit(): Move[] | null {
    const { hands, survey, agenda, budget, taste } = this;
    const from = (this.from = this.archive.pick());
    const began = budget.work;
    this.board.load(from.saved);
    survey.take();
    agenda.open(from.niche);
    taste.propose?.(survey, agenda, from);
    proposeErrands(survey, agenda);
    budget.spend(SURVEY_WORK);

    const start = hands.mark();
    let moves: Move[] | null = null;
    for (const last = budget.work + VISIT_WORK; !moves && budget.work < last;) {
      const errand = agenda.next();
      if (!errand) break;
      this.lookedAt = -1;
      errand(this.look);
      const win = hands.finish(start);
      if (win && taste.isProgress) agenda.favour();
      if (win && from.length + win.length < taste.limit)
        moves = [...inputsTo(from), ...win].map((input) => MOVES[input]);
    }
    this.archive.charge(from.niche, (budget.work - began) / VISIT_WORK, agenda.wear);
    return moves;
  }

  /** Offers the position to the archive, and walks to any goal in reach. The errand then goes on as it was. */
  private readonly look = (): void => {
    const { board, hands, appraisal } = this;
    const { inputs, walker, wasEventful, wasDisturbing } = hands;
    const stamp = (board.changes * 128 + inputs.length) * 32 + (inputs.at(-1) ?? 0);
    if (hands.isOver || inputs.length === 0 || stamp === this.lookedAt) return;
    this.lookedAt = stamp;
    const mark = hands.mark();
    if (this.waitForPlayer() && !this.deadEnds.isHopeless()) {
      appraisal.take(walker);
      this.budget.spend(LOOK_WORK + appraisal.plan.reachedCount * WORK_PER_CELL);
      this.keep();
      const goal = appraisal.nearestGoal();
      if (goal !== 0) hands.walker = appraisal.walker!;
      if (goal !== 0 && hands.walkTo(goal, appraisal.plan)) hands.wait();
    }
    hands.goBack(mark);
    hands.wasEventful = wasEventful;
    hands.wasDisturbing = wasDisturbing;
  };

  /** Returns whether the player has something to steer, or gets it back by waiting. */
  private waitForPlayer(): boolean {
    const { hands } = this;
    for (let turns = 0; !hands.isOver; turns++) {
      if (anythingAnswers(this.board)) return true;
      if (turns === MOST_WAITS || !hands.wait()) break;
    }
    return false;
  }

  private keep(): void {
    const { appraisal, taste } = this;
    this.budget.states++;
    if (taste.isProgress?.(appraisal, this.from!)) this.agenda.favour();
    if (this.length + 1 < taste.limit) this.archive.offer(appraisal, this.quality(), this.makeLayout);
  }

  private get length(): number {
    return (this.from?.length ?? 0) + this.hands.inputs.length;
  }

  private quality(): number {
    return this.taste.qualityOf(this.appraisal, this.length);
  }

  private readonly makeLayout = (niche: Niche): Layout => {
    const { from: parent, length } = this;
    const inputs = this.hands.inputs.slice();
    this.memory.reserve(LAYOUT_BYTES + 8 * inputs.length);
    const depth = parent ? parent.depth + 1 : 0;
    return { parent, inputs, length, depth, quality: this.quality(), saved: this.board.save(), niche };
  };
}
