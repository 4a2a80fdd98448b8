import type { Appraisal } from './appraisal.ts';
import { inputsTo, type Layout } from './niche.ts';
import { worthOf } from './taste.ts';
import { SIGN, USUAL_WEIGHTS } from './weights.ts';

/** The sorts of feature that can be a real step forward, and what each is worth. */
const STEP_WORTH = new Map([
  [SIGN.territory, 1],
  [SIGN.brokenAfar, 1],
  [SIGN.made, 0],
  [SIGN.fewer, -0.3],
  [SIGN.none, -0.5],
  [SIGN.madeChange, -0.7],
]);
/** For each unit of promise, and each doubling of the work that a feature took to find and of the tries from it. */
const WORTH = { promise: 0.6, work: 0.3, tries: -2 };
/** Whatever is found within so much work was easy. */
const EASY_WORK = 20_000;
/** Every finder's positions are judged alike here. */
const SIGN_WORTHS = Object.values(USUAL_WEIGHTS.signs);

/** The most promising position yet with one feature. */
interface Camp {
  readonly worth: number;
  promise: number;
  setting: number;
  /** The way there: a layout for as long as its finder runs. */
  way: Layout | readonly number[];
  tries: number;
}

/** Hard-won positions, for later finders to start from with a fresh sense of what is new. */
export class Camps {
  private readonly byFeature = new Map<number, Camp>();
  private readonly triesBySetting = new Map<number, number>();

  /** `work` is all that the search has spent. */
  consider({ features, signs }: Appraisal, way: Layout, work: number): void {
    const found = { promise: worthOf(signs, SIGN_WORTHS), setting: features.setting, way };
    features.list.forEach((feature, index) => {
      const worth = STEP_WORTH.get(features.sorts[index]);
      if (worth === undefined) return;
      const camp = this.byFeature.get(feature);
      if (!camp)
        this.byFeature.set(feature, {
          ...found,
          worth: worth + WORTH.work * Math.log2(EASY_WORK + work),
          tries: 0,
        });
      else if (found.promise > camp.promise) Object.assign(camp, found);
    });
  }

  /** Lets go of the memory of a finder that has ended. */
  detach(): void {
    for (const camp of this.byFeature.values()) camp.way = this.inputsOf(camp);
  }

  /** The inputs that lead to the camp whose turn it is. */
  next(): readonly number[] | null {
    const { triesBySetting } = this;
    let [best, most]: [Camp | null, number] = [null, -Infinity];
    for (const camp of this.byFeature.values()) {
      const tries = camp.tries + (triesBySetting.get(camp.setting) ?? 0);
      const score = camp.worth + WORTH.promise * camp.promise + WORTH.tries * Math.log2(1 + tries);
      if (score > most) [best, most] = [camp, score];
    }
    if (!best) return null;
    best.tries++;
    triesBySetting.set(best.setting, (triesBySetting.get(best.setting) ?? 0) + 1);
    return this.inputsOf(best);
  }

  private inputsOf({ way }: Camp): readonly number[] {
    return 'niche' in way ? inputsTo(way) : way;
  }
}
