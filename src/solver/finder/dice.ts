import { scramble } from '../../engine/search/index.ts';

/** Seeded chance, so that a search is the same on every run. */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = scramble(seed + 1);
  }

  /** From 0 up to 1. */
  share(): number {
    return (scramble((this.state = (this.state + 0x9e3779b9) | 0)) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.share() * count);
  }

  chance(share: number): boolean {
    return this.share() < share;
  }

  among<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Cuts a list down to at most so many of its items. */
  sample<Item>(items: Item[], most: number): Item[] {
    while (items.length > most) {
      items[this.below(items.length)] = items[items.length - 1];
      items.pop();
    }
    return items;
  }
}

export function mix(a: number, b: number): number {
  return scramble((Math.imul(a, 0x9e3779b1) + b) | 0);
}
