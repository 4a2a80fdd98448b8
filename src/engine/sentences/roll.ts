import { implies, type Trait } from '../words/traits.ts';
import type { Fact } from './filing.ts';

/** For a noun whose first rule has conditions, and which has another. */
export const VARIES = -1;

const NO_FACTS: readonly Fact[] = [];

/** How to list the things that may have a trait: rule by rule, and oldest first within a rule. */
export interface Roll {
  /** In the order of their first rules. */
  readonly nouns: readonly number[];
  /** By noun: the order of the rule that lists it. */
  readonly orders: readonly number[];
  /** By noun: the facts that may give it the trait. */
  readonly givers: readonly (readonly Fact[])[];
  /** Whether a NOT rule may take a property from one of these nouns. */
  readonly isContested: boolean;
  /** Whether taking the nouns in turn is that order already. */
  readonly isSorted: boolean;
}

export function rollOf(
  facts: readonly (readonly Fact[])[],
  nounsWithTrait: readonly number[],
  trait: Trait,
): Roll {
  const orders = facts.map(() => VARIES);
  const givers = facts.map(() => NO_FACTS);
  for (const noun of nounsWithTrait) {
    givers[noun] = facts[noun].filter((fact) => implies(fact.trait, trait));
    const [first, ...rest] = givers[noun];
    if (first.conditions.length === 0 || rest.every(({ order }) => order === first.order))
      orders[noun] = first.order;
  }
  const nouns = nounsWithTrait.toSorted((a, b) => orders[a] - orders[b]);
  const isSorted = nouns.every(
    (noun, at) => orders[noun] !== VARIES && orders[noun] !== orders[nouns[at - 1]],
  );
  const isContested = nouns.some((noun) =>
    facts[noun].some(({ negated, property }) => negated && implies(property, trait)),
  );
  return { nouns, orders, givers, isContested, isSorted };
}
