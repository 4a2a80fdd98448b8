import { TEXT_NOUN, TRAITS, type SearchBoard, type ThingView } from '../../engine/search/index.ts';
import type { Dice } from './dice.ts';
import { FloorPlan } from './floor-plan.ts';
import type { Hands } from './hands.ts';
import type { Opening } from './opening.ts';
import { playersOn } from './players.ts';
import { Routes } from './routes.ts';
import { isJammed, MOVABLE, PULLED, PUSHED, type Terrain } from './terrain.ts';

/** Past these numbers, a sample is taken. */
const MOST_WORDS = 48;
const MOST_LOADS = 48;
const MOST_LOADS_OF_A_NOUN = 5;

/** What can be done in the position that errands start from. */
export class Survey {
  readonly board: SearchBoard;
  readonly hands: Hands;
  readonly dice: Dice;
  readonly opening: Opening;
  /** Flooded from the walker. */
  readonly plan: FloorPlan;
  /** By cell: its site, or 0 until that is asked for. */
  readonly sites: Int32Array;
  hasWalker = false;
  isCrowd = false;
  isRestless = false;
  /** What the walker can get at and move. */
  loads: ThingView[] = [];
  /** Tiles, and objects that are WORD. */
  words: ThingView[] = [];
  readonly inSentences = new Set<ThingView>();
  /** The words of the one sentence that gives control. */
  vital: readonly ThingView[] = [];

  private readonly terrain: Terrain;
  private readonly plotted = new Map<ThingView, Routes>();
  private readonly spareRoutes: Routes[] = [];

  constructor(board: SearchBoard, terrain: Terrain, opening: Opening, hands: Hands, dice: Dice) {
    this.board = board;
    this.terrain = terrain;
    this.opening = opening;
    this.sites = new Int32Array(board.geometry.size);
    this.hands = hands;
    this.dice = dice;
    this.plan = new FloorPlan(board, terrain);
  }

  take(): void {
    const { board, hands, dice, plan } = this;
    const players = playersOn(board);
    this.hasWalker = players.length > 0;
    this.isCrowd = players.length > 1;
    this.isRestless = !board.isAtRest();
    if (!this.hasWalker) return;
    hands.walker = dice.among(players);
    plan.survey(hands.walker);
    this.sites.fill(0);
    this.listWords();
    this.listLoads();
  }

  /** Null for what is no load, and for a vital word, which can only be shoved with its sentence. */
  routesOf(load: ThingView): Routes | null {
    return this.plotted.get(load) ?? null;
  }

  /** Whether the walker can get to move what is in a cell one step this way. */
  canBudge(cell: number, heading: number): boolean {
    const { plan } = this;
    const step = plan.offsets[heading];
    if (
      (plan.flags[cell] & PUSHED) !== 0 &&
      plan.isReached(cell - step) &&
      !isJammed(plan.flags, cell + step, step)
    )
      return true;
    return (plan.flags[cell] & PULLED) !== 0 && plan.isReached(cell + step);
  }

  private listLoads(): void {
    const { plan, dice, plotted } = this;
    const { flags, certain, doubtful } = this.terrain.legendFor(this.hands.walker);
    this.spareRoutes.push(...plotted.values());
    plotted.clear();
    this.loads = [...certain.filter((noun) => (flags[noun] & MOVABLE) !== 0), ...doubtful].flatMap((noun) => {
      const loads: ThingView[] = [];
      for (let thing = this.board.oldest[noun]; thing; thing = thing.younger) {
        const { cell } = thing;
        if (!plan.isBesideReached(cell) || thing === this.hands.walker) continue;
        if (
          this.canBudge(cell, 0) ||
          this.canBudge(cell, 1) ||
          this.canBudge(cell, 2) ||
          this.canBudge(cell, 3)
        )
          loads.push(thing);
      }
      return dice.sample(loads, noun === TEXT_NOUN ? MOST_LOADS : MOST_LOADS_OF_A_NOUN);
    });
    dice.sample(this.loads, MOST_LOADS);
    for (const load of this.loads) {
      if (this.vital.includes(load)) continue;
      const routes = this.spareRoutes.pop() ?? new Routes(plan.flags.length);
      this.hands.plot(routes, plan, load);
      plotted.set(load, routes);
    }
  }

  private listWords(): void {
    const { board, inSentences } = this;
    const words: ThingView[] = [];
    for (const noun of [
      TEXT_NOUN,
      ...board.rules.nounsWith(TRAITS.WORD).filter((noun) => noun !== TEXT_NOUN),
    ])
      for (let thing = board.oldest[noun]; thing; thing = thing.younger) words.push(thing);
    this.words = this.dice.sample(words, MOST_WORDS);
    const sentences = board.sentences();
    inSentences.clear();
    for (const { things } of sentences) for (const thing of things) inSentences.add(thing);
    const giving = sentences.filter(
      ({ rule: { subject, target } }) =>
        target.name.info?.does?.control === true && (subject.name.info || board.oldest[subject.name.noun]),
    );
    this.vital = giving.length === 1 ? giving[0].things : [];
  }
}
