import { FACING } from '../engine/names.ts';
import type { Rulebook } from '../engine/reading/rulebook.ts';
import {
  BONUS,
  CHANGES,
  DEFEAT,
  DONE,
  DROPS,
  END,
  FLOAT,
  HOT,
  MAKES,
  MELT,
  MORE,
  MOVE,
  PULL,
  PUSH,
  SAFE,
  SHIFT,
  SLEEP,
  STOP,
  TELE,
  WIN,
  WORD,
} from '../engine/traits.ts';

const PASSES_ON_HEADING = CHANGES | DROPS | MAKES | MORE;
/** No tie between things with only these traits is ever broken by age. */
const AGELESS = STOP | PUSH | FLOAT | SAFE | SLEEP | WIN | DEFEAT | HOT | MELT | BONUS | END | DONE | WORD;
/** These act on bystanders in order of age. */
const ORDERS_OTHERS = SHIFT | TELE | PULL;

/**
 * Whose heading and age can affect play, going by every set of rules that the search has met. The rest are
 * left out of a position's key. If a whole search ends without `version` changing, leaving them out
 * lost nothing: two positions with one key meet the same rules, and so play alike.
 */
export class Relevance {
  /** Both are by noun. */
  readonly heading: Uint8Array;
  readonly age: Uint8Array;
  version = 0;

  private readonly traits: Int32Array;
  private readonly usesHeading: Uint8Array;
  private hasConditions = false;

  constructor(nounCount: number) {
    this.heading = new Uint8Array(nounCount);
    this.age = new Uint8Array(nounCount);
    this.traits = new Int32Array(nounCount);
    this.usesHeading = new Uint8Array(nounCount);
  }

  meet(rules: Rulebook): void {
    let isNews = rules.hasConditions && !this.hasConditions;
    this.hasConditions ||= rules.hasConditions;
    for (let noun = 0; noun < this.traits.length; noun++) {
      const traits = rules.possible[noun];
      const usesHeading =
        (traits & (MOVE | SHIFT)) !== 0 ||
        (rules.hasConditions &&
          rules.facts[noun].some((fact) => fact.conditions.some(({ name }) => name === FACING)));
      isNews ||= (traits & ~this.traits[noun]) !== 0 || (usesHeading && !this.usesHeading[noun]);
      this.traits[noun] |= traits;
      if (usesHeading) this.usesHeading[noun] = 1;
    }
    if (isNews) this.derive();
  }

  private derive(): void {
    const anyHeading = this.usesHeading.includes(1);
    const everyAge = this.hasConditions || this.traits.some((traits) => (traits & ORDERS_OTHERS) !== 0);
    this.traits.forEach((traits, noun) => {
      const heading = Number(
        this.usesHeading[noun] === 1 || (anyHeading && (traits & PASSES_ON_HEADING) !== 0),
      );
      const age = Number(everyAge || (traits & ~AGELESS) !== 0);
      if (heading !== this.heading[noun] || age !== this.age[noun]) this.version++;
      this.heading[noun] = heading;
      this.age[noun] = age;
    });
  }
}
