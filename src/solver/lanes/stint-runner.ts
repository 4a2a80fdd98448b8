import { wallClock } from '../budget.ts';
import { positionAfter } from '../replay.ts';
import { Search } from '../search.ts';
import type { Stint, Outcome } from './stint.ts';

/** Holds the searches of one thread between their stints. */
export class StintRunner {
  readonly #searches = new Map<number, Search>();
  readonly #clock: () => number;

  constructor(clock = wallClock) {
    this.#clock = clock;
  }

  run({ search: id, opening, offer, seconds, spare, keep }: Stint): Outcome {
    const began = this.#clock();
    for (const held of this.#searches.keys()) if (!keep.includes(held)) this.#searches.delete(held);
    if (opening) {
      const start = positionAfter(opening.level, opening.moves);
      this.#searches.set(id, new Search(start, { ...opening.options, clock: this.#clock }));
    }
    const search = this.#searches.get(id)!;
    if (offer) search.offer(offer);
    const verdict = search.run(seconds, spare);
    return { verdict, isOver: search.isOver, seconds: this.#clock() - began };
  }

  forget(): void {
    this.#searches.clear();
  }
}
