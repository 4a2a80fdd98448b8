import FlatQueue from 'flatqueue';
import { mix, type Dice } from './dice.ts';
import type { Niche } from './niche.ts';
import { WEAR, type Sort, type Weights } from './weights.ts';

/** One large action. It calls `look` at each position that is worth a look. */
export type Errand = (look: () => void) => void;

const MOST_TRIES = 255;
const DOUBLINGS = Float64Array.from({ length: MOST_TRIES + 1 }, (_, count) => Math.log2(1 + count));
/** The wear of an agenda with nothing left on it. */
const WORN_OUT = 4;
/** A favourite is run so many times more in each visit, before the rest. */
const ENCORES = 3;
const FAVOURED = -4;
const ANYWHERE = 0;

/** Orders the errands of a position: first those that were least tried anywhere, in its setting and in its niche. */
export class Agenda {
  /** By hash of a place and a purpose. A rare collision only makes an errand seem more worn. */
  private readonly tries: Uint8Array;
  private readonly shift: number;
  private readonly favourites = new Set<number>();
  private readonly queue = new FlatQueue<number>();
  private readonly errands: Errand[] = [];
  private readonly purposes: number[] = [];
  private readonly dice: Dice;
  private readonly reluctance: Weights['reluctance'];
  private setting = 0;
  private niche = 0;
  private latest = 0;

  /** It takes a byte for each of so many slots, which must be a power of two. */
  constructor(slots: number, dice: Dice, { reluctance }: Weights) {
    this.reluctance = reluctance;
    this.tries = new Uint8Array(slots);
    this.shift = 32 - Math.log2(slots);
    this.dice = dice;
  }

  /** How often the next errand has been tried in this setting, in doublings. */
  get wear(): number {
    const index = this.queue.peek();
    return index === undefined
      ? WORN_OUT
      : Math.min(WORN_OUT, this.doublingsOf(this.setting, this.purposes[index]));
  }

  open({ key, setting }: Niche): void {
    // The opening's keys are both zero.
    this.setting = setting.key + 1;
    this.niche = key + 2;
    this.queue.clear();
    this.errands.length = this.purposes.length = 0;
  }

  /** Errands with one `purpose` count as tries of the same thing. `moves` may be rough, or zero. */
  propose(purpose: number, sort: Sort, moves: number, errand: Errand): void {
    const { queue, dice } = this;
    const index = this.errands.push(errand) - 1;
    this.purposes.push(purpose);
    const wear =
      WEAR.anywhere * this.doublingsOf(ANYWHERE, purpose) +
      WEAR.setting * this.doublingsOf(this.setting, purpose) +
      WEAR.niche * this.doublingsOf(this.niche, purpose) +
      WEAR.moves * DOUBLINGS[Math.min(moves, MOST_TRIES)];
    queue.push(index, this.reluctance[sort] + wear + dice.share());
    if (this.favourites.size > 0 && this.favourites.has(this.slotOf(this.setting, purpose)))
      for (let count = 0; count < ENCORES; count++) queue.push(index, FAVOURED + dice.share());
  }

  next(): Errand | null {
    const index = this.queue.pop();
    if (index === undefined) return null;
    this.latest = this.purposes[index];
    for (const place of [ANYWHERE, this.setting, this.niche]) {
      const slot = this.slotOf(place, this.latest);
      if (this.tries[slot] < MOST_TRIES) this.tries[slot]++;
    }
    return this.errands[index];
  }

  /** Makes the latest errand a favourite in this setting. */
  favour(): void {
    this.favourites.add(this.slotOf(this.setting, this.latest));
  }

  private slotOf(place: number, purpose: number): number {
    return mix(place, purpose) >>> this.shift;
  }

  private doublingsOf(place: number, purpose: number): number {
    return DOUBLINGS[this.tries[this.slotOf(place, purpose)]];
  }
}
