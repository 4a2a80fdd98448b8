import { TEXT_NOUN, TRAITS, type SearchBoard, type ThingView } from '../../engine/search/index.ts';
import { countBarriers, FAR } from './barriers.ts';
import { Features, type Grain } from './features.ts';
import { FloorPlan } from './floor-plan.ts';
import { Freedom } from './freedom.ts';
import { openingOf, type Opening } from './opening.ts';
import { playersOn } from './players.ts';
import { GOAL, type Terrain } from './terrain.ts';
import { QUALITY_WORTH, SIGN } from './weights.ts';

/** Says of the position on the board what sets it apart, and how promising it is. */
export class Appraisal {
  readonly opening: Opening;
  readonly features: Features;
  /** By `SIGN`. */
  readonly signs = new Float32Array(Object.keys(SIGN).length);
  /** How much can still be done. */
  quality = 0;
  walker: ThingView | undefined;
  /** Flooded from the walker. */
  readonly plan: FloorPlan;

  private readonly board: SearchBoard;
  private readonly terrain: Terrain;
  private readonly freedom: Freedom;
  private readonly barriers: Uint8Array;

  /** The board must be at its start. */
  constructor(board: SearchBoard, terrain: Terrain, grain: Grain) {
    this.board = board;
    this.terrain = terrain;
    this.plan = new FloorPlan(board, terrain);
    this.opening = openingOf(board, this.plan);
    this.features = new Features(board, this.plan, this.opening, grain, this.signs);
    this.freedom = new Freedom(board, this.plan, this.opening);
    this.barriers = new Uint8Array(board.geometry.size);
  }

  /** `steered` stays the walker if it is still a player. If nothing is, the floor is judged from where it stands. */
  take(steered: ThingView | undefined): void {
    const { board, signs } = this;
    const isSteered = steered?.alive === true && board.rules.may(steered.noun, TRAITS.CONTROL);
    this.walker = isSteered ? steered : playersOn(board).at(0);
    const viewer = this.walker ?? steered;
    signs.fill(0);
    this.countNouns();
    if (viewer) {
      this.plan.survey(viewer);
      this.freedom.measure(signs, this.terrain.legendFor(viewer));
    }
    this.features.take(viewer, signs[SIGN.crowd] > 0);
    this.quality =
      signs[SIGN.mobility] +
      signs[SIGN.freshWords] * QUALITY_WORTH.freshWords +
      signs[SIGN.area] * QUALITY_WORTH.area +
      signs[SIGN.loads] * QUALITY_WORTH.loads +
      signs[SIGN.nouns] * QUALITY_WORTH.nouns +
      signs[SIGN.hasGoal] * QUALITY_WORTH.hasGoal +
      signs[SIGN.crowd] * QUALITY_WORTH.crowd;
  }

  /** Adds the signs that cost too much to take of every position. */
  measureWayToGoal(): void {
    const { board, signs, barriers } = this;
    countBarriers(barriers, this.plan, board.geometry);
    let [toGoal, toWord] = [FAR, FAR];
    for (const noun of board.rules.nounsWith(TRAITS.WIN))
      for (let thing = board.oldest[noun]; thing; thing = thing.younger)
        toGoal = Math.min(toGoal, barriers[thing.cell]);
    for (let tile = board.oldest[TEXT_NOUN]; tile; tile = tile.younger)
      if (tile.name.trait === TRAITS.WIN) toWord = Math.min(toWord, barriers[tile.cell]);
    signs[SIGN.toGoal] = toGoal;
    signs[SIGN.toGoalWord] = toWord;
  }

  /** The nearest cell in the walker's reach that seems to win, or 0. */
  nearestGoal(): number {
    const { flags, reached, reachedCount } = this.plan;
    const { rules } = this.board;
    if (!this.walker || !(rules.gives(TRAITS.WIN) || rules.gives(TRAITS.END))) return 0;
    for (let index = 0; index < reachedCount; index++)
      if ((flags[reached[index]] & GOAL) !== 0) return reached[index];
    return 0;
  }

  private countNouns(): void {
    const { signs } = this;
    const { counts, rules } = this.board;
    let players = 0;
    for (let noun = 0; noun < counts.length; noun++) {
      if (counts[noun] === 0) continue;
      if (this.opening.isNamed[noun]) signs[SIGN.nouns]++;
      if (rules.may(noun, TRAITS.WIN)) signs[SIGN.hasGoal] = 1;
      if (rules.may(noun, TRAITS.CONTROL)) players += counts[noun];
    }
    signs[SIGN.crowd] = Math.log2(players || 1);
  }
}
