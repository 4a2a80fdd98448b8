import { hashText, scramble } from '../../../../engine/scramble.ts';

/** Chance that follows from a seed. */
export class Dice {
  #state: number;

  constructor(seed: string) {
    this.#state = hashText(seed);
  }

  /** From 0, and below 1. */
  roll(): number {
    return (scramble(++this.#state) >>> 0) / 2 ** 32;
  }

  chance(likelihood: number): boolean {
    return this.roll() < likelihood;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.roll() * choices.length)];
  }
}
