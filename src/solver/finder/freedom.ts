import { TEXT_NOUN, TRAITS, type SearchBoard } from '../../engine/search/index.ts';
import type { FloorPlan } from './floor-plan.ts';
import type { Opening } from './opening.ts';
import { FIXED, MOVABLE, type Legend } from './terrain.ts';
import { SIGN } from './weights.ts';

/** What a word is worth at all, and what more by the axes that it can move along. */
const WORD_WORTH = 0.5;
const AXES_WORTH = [0, 0.55, 1];
/** What is left of the second part for a word out of reach. */
const AFAR_SHARE = 0.6;
/** More of these add nothing. */
const MOST_MADE_WORDS = 2;
const MOST_LOADS_OF_A_NOUN = 6;

/** Judges a layout by its frozen and unreachable words and loads. */
export class Freedom {
  private readonly board: SearchBoard;
  private readonly plan: FloorPlan;
  private readonly opening: Opening;
  private readonly frozenIn: Int32Array;
  private stamp = 0;

  constructor(board: SearchBoard, plan: FloorPlan, opening: Opening) {
    this.board = board;
    this.plan = plan;
    this.opening = opening;
    this.frozenIn = new Int32Array(board.geometry.size);
  }

  /** The plan must be flooded from the walker. */
  measure(signs: Float32Array, legend: Legend): void {
    const stamp = ++this.stamp;
    // A word that cannot move holds its neighbours as a wall would.
    for (let tile = this.board.oldest[TEXT_NOUN]; tile; tile = tile.younger)
      if (this.axesOf(tile.cell) === 0) this.frozenIn[tile.cell] = stamp;
    this.measureWords(signs);
    signs[SIGN.area] = Math.log2(this.plan.reachedCount);
    signs[SIGN.loads] = 2 * Math.log2(1 + this.looseLoads(legend));
  }

  private measureWords(signs: Float32Array): void {
    const { cells, isAtHand: wasAtHand } = this.opening;
    let [mobility, fresh, verbs, nouns, made] = [0, 0, 0, 0, 0];
    for (let tile = this.board.oldest[TEXT_NOUN]; tile; tile = tile.younger) {
      const isMade = tile.age >= cells.length;
      if (isMade && ++made > MOST_MADE_WORDS) break;
      const axes = this.axesOf(tile.cell);
      const isAtHand = axes > 0 && this.plan.isBesideReached(tile.cell);
      mobility += WORD_WORTH + AXES_WORTH[axes] * (isAtHand ? 1 : AFAR_SHARE);
      if (!isAtHand) continue;
      if (isMade || wasAtHand[cells[tile.age]] === 0) fresh++;
      if (tile.name.class === 'verb') verbs += axes / 2;
      else if (tile.name.class === 'noun') nouns += axes / 2;
      else if (tile.name.trait === TRAITS.WIN) signs[SIGN.looseGoal] = axes / 2;
    }
    signs[SIGN.mobility] = mobility;
    signs[SIGN.freshWords] = Math.log2(1 + fresh);
    signs[SIGN.looseVerbs] = Math.log2(1 + verbs);
    signs[SIGN.looseNouns] = Math.log2(1 + nouns);
  }

  private looseLoads({ certain, flags }: Legend): number {
    let all = 0;
    for (const noun of certain) {
      if ((flags[noun] & MOVABLE) === 0 || noun === TEXT_NOUN) continue;
      let loose = 0;
      for (let thing = this.board.oldest[noun]; thing && loose < MOST_LOADS_OF_A_NOUN; thing = thing.younger)
        loose += this.axesOf(thing.cell) * (this.plan.isBesideReached(thing.cell) ? 0.5 : 0.2);
      all += Math.min(loose, MOST_LOADS_OF_A_NOUN);
    }
    return all;
  }

  /** Along how many of the two axes a thing in this cell could be pushed. */
  private axesOf(cell: number): number {
    const across = this.plan.offsets[0];
    return (
      Number(this.isFree(cell + across) && this.isFree(cell - across)) +
      Number(this.isFree(cell + 1) && this.isFree(cell - 1))
    );
  }

  private isFree(cell: number): boolean {
    return (this.plan.flags[cell] & FIXED) === 0 && this.frozenIn[cell] !== this.stamp;
  }
}
