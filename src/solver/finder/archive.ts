import FlatQueue from 'flatqueue';
import type { Allowance } from '../budget.ts';
import type { Appraisal } from './appraisal.ts';
import type { Dice } from './dice.ts';
import { Niche, type Layout, type Setting } from './niche.ts';
import type { Taste } from './taste.ts';
import type { Titles } from './titles.ts';

const LAYOUTS_PER_NICHE = 6;
/** How far below the best of its niche a layout may be, and how far above to be new, or to renew the niche. */
const SLACK = 0.95;
const LEAST_GAIN = 0.01;
const RENEWING_GAIN = 0.1;
const LUCK = 0.5;
/** With its place in the tables. */
const NICHE_BYTES = 400;

/** Keys are cut to 30 bits, which a `Map` holds without allocating. */
function slotOf(key: number): number {
  return key >> 2;
}

/** Keeps a few good layouts of each niche, and shares the search among the niches. */
export class Archive {
  private readonly niches = new Map<number, Niche>();
  private readonly settings = new Map<number, Setting>();
  private readonly queue = new FlatQueue<Niche>();
  private readonly titles: Titles;
  private readonly taste: Taste;
  private readonly dice: Dice;
  private readonly memory: Allowance;

  constructor(titles: Titles, taste: Taste, dice: Dice, memory: Allowance) {
    this.titles = titles;
    this.taste = taste;
    this.dice = dice;
    this.memory = memory;
  }

  /** Keeps the appraised position if it is worth it. `make` is called only then. */
  offer(appraisal: Appraisal, quality: number, make: (niche: Niche) => Layout): void {
    const { dice } = this;
    const slot = slotOf(appraisal.features.key);
    let niche = this.niches.get(slot);
    if (!niche) this.niches.set(slot, (niche = this.newNiche(appraisal)));
    if (quality > niche.best + LEAST_GAIN) return this.lead(appraisal, make(niche));

    // The other layouts come and go, so that a niche wanders over its plateau. They are of use only once it is visited.
    const { layouts } = niche;
    const at = Math.min(layouts.length, 1 + dice.below(LAYOUTS_PER_NICHE - 1));
    if (at > 1 + niche.effort || quality < niche.best - SLACK) return;
    if (at === layouts.length || quality + SLACK * dice.share() ** 3 > layouts[at].quality)
      layouts[at] = make(niche);
  }

  /** Keeps the appraised position in a niche of its own, from which no other can push it out. */
  plant(appraisal: Appraisal, make: (niche: Niche) => Layout): void {
    this.lead(appraisal, make(this.newNiche(appraisal)));
  }

  /** A layout to go on from. Its niche must then be charged. */
  pick(): Layout {
    const { queue } = this;
    for (;;) {
      const rank = queue.peekValue()!;
      const niche = queue.pop()!;
      if (rank !== niche.rank) continue;
      niche.rank = Infinity;
      // It may have fallen while it waited.
      if (this.rankOf(niche) <= rank)
        return niche.effort === 0 ? niche.layouts[0] : this.dice.among(niche.layouts);
      this.enqueue(niche);
    }
  }

  charge(niche: Niche, effort: number, wear: number): void {
    niche.effort += effort;
    niche.setting.effort += effort;
    niche.wear = wear;
    niche.rank = Infinity;
    this.enqueue(niche);
  }

  private newNiche({ features }: Appraisal): Niche {
    this.memory.reserve(NICHE_BYTES);
    let setting = this.settings.get(slotOf(features.setting));
    if (!setting)
      this.settings.set(slotOf(features.setting), (setting = { key: features.setting, effort: 0 }));
    return new Niche(features.key, setting, features.list.length);
  }

  /** Makes a layout the best of its niche. */
  private lead(appraisal: Appraisal, layout: Layout): void {
    const { niche, quality } = layout;
    if (niche.layouts.unshift(layout) > LAYOUTS_PER_NICHE) niche.layouts.pop();
    if (quality > niche.best + RENEWING_GAIN) niche.effort /= 2;
    niche.best = quality;
    niche.promise = this.taste.promiseOf(appraisal, layout) + LUCK * this.dice.share();
    this.titles.contend(niche, appraisal.features.list);
    this.enqueue(niche);
  }

  /** The lowest goes first. */
  private rankOf(niche: Niche): number {
    return Math.log2(1 + niche.effort) - niche.promise - this.taste.standingOf(niche);
  }

  private enqueue(niche: Niche): void {
    const rank = this.rankOf(niche);
    if (rank < niche.rank) this.queue.push(niche, (niche.rank = rank));
  }
}
