import { mix } from './dice.ts';
import type { Niche } from './niche.ts';

/** Past this many features, pairs of them cost more than they tell. */
const MOST_PAIRED = 16;
/** What each feature takes off a claim, so that a title goes to the plainest position that earns it. */
const FEATURE_COST = 0.4;

function claimOf({ best, featureCount }: Niche): number {
  return best - FEATURE_COST * featureCount;
}

/** For each feature, and each pair of them, the niche that has it at the best quality. */
export class Titles {
  /** How many have been given out. */
  count = 0;
  /** By hash, singles and then pairs: an index in `claimants`. A rare collision only makes two share a title. */
  private readonly holders: Int32Array;
  private readonly claimants: (Niche | null)[] = [null];
  private readonly shift: number;

  /** It takes four bytes for each of so many slots, which must be a power of two. */
  constructor(slots: number) {
    this.holders = new Int32Array(slots);
    this.shift = 33 - Math.log2(slots);
  }

  contend(niche: Niche, features: readonly number[]): void {
    const { shift } = this;
    const pairs = this.holders.length / 2;
    const claimant = this.claimants.push(niche) - 1;
    if (features.length === 0) this.claim(0, 'titles', claimant);
    for (let a = 0; a < features.length; a++) {
      this.claim(features[a] >>> shift, 'titles', claimant);
      for (let b = 0; b < Math.min(a, MOST_PAIRED); b++)
        this.claim(pairs + (mix(0, features[a] + features[b]) >>> shift), 'pairTitles', claimant);
    }
  }

  private claim(slot: number, sort: 'titles' | 'pairTitles', claimant: number): void {
    const niche = this.claimants[claimant]!;
    const holder = this.claimants[this.holders[slot]];
    if (holder && claimOf(holder) >= claimOf(niche)) return;
    if (holder) holder[sort]--;
    else this.count++;
    niche[sort]++;
    this.holders[slot] = claimant;
  }
}
