import { implies, type Trait } from '../words/traits.ts';
import type { Fact } from './filing.ts';

/** For a noun whose first rule has conditions, and which has another. */
export const VARIES = -1;

/** How to list the things that may have a trait: rule by rule, and oldest first within a rule. */
export interface Roll {
  /** In the order of their first rules. */
  readonly nouns: readonly number[];
  /** By noun: the order of the rule that lists it. */
  readonly orders: readonly number[];
  /** Whether taking the nouns in turn is that order already. */
  readonly isSorted: boolean;
}

export function rollOf(
  facts: readonly (readonly Fact[])[],
  nounsWithTrait: readonly number[],
  trait: Trait,
): Roll {
  const orders = facts.map(() => VARIES);
  for (const noun of nounsWithTrait) {
    const [first, ...rest] = facts[noun].filter((fact) => implies(fact.trait, trait));
    if (first.conditions.length === 0 || rest.every(({ order }) => order === first.order))
      orders[noun] = first.order;
  }
  const nouns = nounsWithTrait.toSorted((a, b) => orders[a] - orders[b]);
  const isSorted = nouns.every(
    (noun, at) => orders[noun] !== VARIES && orders[noun] !== orders[nouns[at - 1]],
  );
  return { nouns, orders, isSorted };
}
