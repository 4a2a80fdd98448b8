import type { Agenda } from './agenda.ts';
import type { Appraisal } from './appraisal.ts';
import type { Layout, Niche } from './niche.ts';
import type { Survey } from './survey.ts';
import { SIGN, type Weights } from './weights.ts';

/** What a finder is after. */
export interface Taste {
  /** It wants only wins of fewer moves than this. */
  limit: number;
  readonly weights: Weights;
  /** Compares positions with the same features. */
  qualityOf(appraisal: Appraisal, length: number): number;
  /** Compares niches, by the best layout, which is the one appraised. Each unit doubles the effort that a niche gets. */
  promiseOf(appraisal: Appraisal, layout: Layout): number;
  /** Is added to that, for how a niche stands among the others now. */
  standingOf(niche: Niche): number;
  /** Whether the errand that led here from a layout should be repeated, with other luck. */
  isProgress?(appraisal: Appraisal, from: Layout): boolean;
  /** Adds errands of its own. */
  propose?(survey: Survey, agenda: Agenda, from: Layout): void;
}

const LEAST_MOVE_COST = 0.002;
/** What a position loses in quality by using up all the moves of a limit. */
const LIMIT_COST = 4;
/** A few moves more or less tell nothing. */
const FREE_MOVES = 20;

export function worthOf(signs: Float32Array, worths: readonly number[]): number {
  return worths.reduce((sum, worth, sign) => sum + worth * signs[sign], 0);
}

/** In whole doublings, so that a visit seldom moves the setting's other niches in the queue. */
export function wearOfSetting({ setting }: Niche): number {
  return 31 - Math.clz32(1 + setting.effort);
}

/** Hears of each layout that becomes the best of its niche. */
type Listener = (appraisal: Appraisal, layout: Layout) => void;

/** For a win by any idea: positions that show something new, and in which much can still be done. */
export class AnyWin implements Taste {
  limit: number;
  readonly weights: Weights;
  private readonly signWorths: readonly number[];
  private readonly moveCost: number;
  private readonly onLead: Listener | undefined;

  constructor(weights: Weights, limit: number, onLead?: Listener) {
    this.weights = weights;
    this.signWorths = Object.values(weights.signs);
    this.onLead = onLead;
    this.limit = limit;
    this.moveCost = Math.max(LEAST_MOVE_COST, LIMIT_COST / limit);
  }

  qualityOf({ quality }: Appraisal, length: number): number {
    return quality - length * this.moveCost;
  }

  promiseOf(appraisal: Appraisal, layout: Layout): number {
    const { signs } = appraisal;
    appraisal.measureWayToGoal();
    signs[SIGN.length] = Math.log2(FREE_MOVES + layout.length);
    const promise = worthOf(signs, this.signWorths);
    this.onLead?.(appraisal, layout);
    return promise + this.weights.standing.depth * Math.log2(1 + layout.depth);
  }

  standingOf(niche: Niche): number {
    const { titles, pairTitles, wear } = niche;
    const { titled, paired, setting, errands } = this.weights.standing;
    return (
      (titles > 0 ? titled : 0) +
      (titles + pairTitles > 0 ? paired : 0) +
      setting * wearOfSetting(niche) +
      errands * wear
    );
  }
}
