/** A position that is kept, with the way to it. */
export interface Layout {
  readonly parent: Layout | null;
  /** From the parent, as indexes in MOVES. */
  readonly inputs: readonly number[];
  /** The moves from the start, and the errands. */
  readonly length: number;
  readonly depth: number;
  readonly quality: number;
  /** What the board loads it by. */
  readonly saved: number;
  readonly niche: Niche;
}

/** From the start. */
export function inputsTo(last: Layout): number[] {
  const stretches: (readonly number[])[] = [];
  for (let layout: Layout | null = last; layout; layout = layout.parent) stretches.push(layout.inputs);
  return stretches.reverse().flat();
}

/** All positions with the same rules and counts of things. */
export interface Setting {
  readonly key: number;
  effort: number;
}

/** All positions with the same features. */
export class Niche {
  readonly key: number;
  readonly setting: Setting;
  readonly featureCount: number;
  /** The first is the best. */
  readonly layouts: Layout[] = [];
  best = -Infinity;
  promise = 0;
  /** In visits of the usual length. */
  effort = 0;
  /** How worn its next errand was at the last visit. */
  wear = 0;
  /** For how many features, and pairs of them, it has the best position. */
  titles = 0;
  pairTitles = 0;
  /** That under which it is queued. */
  rank = Infinity;

  constructor(key: number, setting: Setting, featureCount: number) {
    this.key = key;
    this.setting = setting;
    this.featureCount = featureCount;
  }
}
