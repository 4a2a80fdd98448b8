import { byNameId, NAMES, type Name } from '../names.ts';
import { NO_TRAIT, type Trait } from '../words/traits.ts';
import type { VerbName } from '../words/verbs.ts';
import type { Term } from './grammar.ts';

const { ALL } = NAMES;

/** Whom the collective nouns mean under one reading. */
export interface Company {
  readonly cast: readonly Name[];
  membersOf(group: Name): readonly Name[];
}

/** How a verb's rules become facts. What the facts then do is for the verb's phase of the turn. */
interface VerbSense {
  /** The targets that a written one stands for. */
  targets(target: Term, company: Company): readonly Name[];
  /** The word that a fact about `subject` puts to work, if any. */
  trait(verb: Name, target: Term, subject: Name): Trait;
}

function eachMeant({ name }: Term, company: Company): readonly Name[] {
  if (name === ALL) return company.cast;
  return name.isGroup ? company.membersOf(name) : [name];
}

function ownUnlessNegated(verb: Name, { negated }: Term): Trait {
  return negated ? NO_TRAIT : verb.trait;
}

const ON_THINGS: VerbSense = { targets: eachMeant, trait: ownUnlessNegated };
const AS_WRITTEN: VerbSense = { targets: ({ name }) => [name], trait: ownUnlessNegated };

export const VERB_SENSES = byNameId<VerbSense>({
  IS: {
    targets: ({ name, negated }, { cast }) => (name === ALL && negated ? [ALL, ...cast] : [name]),
    trait(verb, { name, negated }, subject) {
      // X IS X only protects, and X IS NOT X removes.
      if (name === subject) return negated ? verb.trait : NO_TRAIT;
      if (negated || name.isGroup) return NO_TRAIT;
      return name.class === 'noun' ? verb.trait : name.trait;
    },
  },
  HAS: ON_THINGS,
  MAKE: ON_THINGS,
  EAT: ON_THINGS,
  WRITE: AS_WRITTEN,
  FEAR: ON_THINGS,
  FOLLOW: ON_THINGS,
  MIMIC: ON_THINGS,
  BECOME: {
    targets: eachMeant,
    trait: (verb, { name, negated }, subject) => (negated && name !== subject ? NO_TRAIT : verb.trait),
  },
  PLAY: AS_WRITTEN,
} satisfies Record<VerbName, VerbSense>);
