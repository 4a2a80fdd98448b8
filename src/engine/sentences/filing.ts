import type { Motive } from '../motives.ts';
import { FIRST_ORDINARY_NOUN, NAMES, type Lexicon, type Name } from '../names.ts';
import { TRAITS, type Trait } from '../words/traits.ts';
import type { Condition, Statement, Term } from './grammar.ts';
import { VERB_SENSES, type Company } from './verbs.ts';

const { ALL, EMPTY, GROUP, IS, LEVEL, PUSH, STOP, TEXT, WRITE } = NAMES;

/** There is one for each text in a level, so rules are compared by identity. */
export interface KnownRule extends Statement {
  /** A hash of its text, which is the same in every simulation. */
  readonly id: number;
  readonly text: string;
  /** Scratch, for comparing two readings. */
  markedIn: number;
}

/** A rule as it reaches one noun, with ALL and GROUP spelled out. */
export interface Fact {
  readonly verb: Name;
  readonly target: Name;
  readonly negated: boolean;
  /** The word that it puts to work, or NO_TRAIT. */
  readonly trait: Trait;
  /** A condition named GROUP tests the subject's own membership. */
  readonly conditions: readonly Condition[];
  /** The index of its rule in the reading, or -1 for a rule that always exists. */
  readonly source: number;
  /** That rule's text. */
  readonly rule: string | null;
  /** Made when it first moves something. */
  motive: Motive | null;
}

const ALWAYS = [
  [TEXT, PUSH],
  [LEVEL, STOP],
] as const;

export function isMembership({ verb, target }: Statement): boolean {
  return verb === IS && target.name === GROUP;
}

/** Whether these facts give a property whatever the conditions. */
export function isCertain(facts: readonly Fact[], property: Name): boolean {
  let given = false;
  for (const { verb, target, negated, conditions } of facts) {
    if (verb !== IS || target !== property) continue;
    if (negated) return false;
    given ||= conditions.length === 0;
  }
  return given;
}

/** Drops the facts that are overruled whatever the conditions, by a NOT or by X IS X. */
function inForce(facts: Fact[], noun: Name): Fact[] {
  if (facts.length < 2) return facts;
  const bans = facts.filter((fact) => fact.negated && fact.conditions.length === 0);
  const isBanned = (verb: Name, target: Name): boolean =>
    bans.some((ban) => ban.verb === verb && ban.target === target);
  const allowed = facts.filter(
    ({ verb, target, negated }) =>
      negated || !(isBanned(verb, target) || (verb === WRITE && isBanned(IS, TEXT))),
  );
  const aboutItself = allowed.filter(({ verb, target }) => verb === IS && target === noun);
  const isProtected =
    aboutItself.some((fact) => fact.conditions.length === 0) && aboutItself.every((fact) => !fact.negated);
  return isProtected ? allowed.filter(({ trait }) => trait !== TRAITS.IS && trait !== TRAITS.WRITE) : allowed;
}

/** Files each rule of one reading under every noun that it reaches. */
export class Filing implements Company {
  readonly cast: readonly Name[];
  readonly members: readonly Name[] = [];
  /** By noun. */
  readonly facts: Fact[][];
  private readonly certainMembers: readonly Name[] = [];
  private readonly rules: readonly KnownRule[];

  constructor({ nouns }: Lexicon, rules: readonly KnownRule[], cast: readonly Name[]) {
    this.rules = rules;
    this.cast = cast;
    this.facts = nouns.map(() => []);
    for (const [noun, target] of ALWAYS) {
      const { trait } = target;
      this.facts[noun.noun].push({
        verb: IS,
        target,
        negated: false,
        trait,
        conditions: [],
        source: -1,
        rule: null,
        motive: null,
      });
    }

    // Membership comes first, since every other use of GROUP depends on it.
    rules.forEach((rule, source) => {
      if (isMembership(rule) && rule.subject.name !== GROUP) this.file(rule, source);
    });
    const membership = (noun: Name): Fact[] =>
      inForce(this.facts[noun.noun], noun).filter((fact) => fact.target === GROUP);
    if (rules.some(isMembership)) {
      this.members = nouns.filter((noun) => membership(noun).some((fact) => !fact.negated));
      this.certainMembers = this.members.filter((noun) => isCertain(membership(noun), GROUP));
    }
    rules.forEach((rule, source) => {
      if (!isMembership(rule)) this.file(rule, source);
    });
    for (const noun of nouns) this.facts[noun.noun] = inForce(this.facts[noun.noun], noun);
  }

  /** Whether GROUP is defined as its own opposite. */
  isParadox(): boolean {
    return this.rules.some(
      (rule) =>
        isMembership(rule) &&
        rule.subject.name === GROUP &&
        rule.subject.negated !== rule.target.negated &&
        this.subjects(rule.subject).length > 0,
    );
  }

  /** The indexes of the rules that reach some noun and are overruled for all that they reach. */
  cancelledRules(): Set<number> {
    const standing = new Set(this.facts.flat().map((fact) => fact.source));
    const isCancelled = (rule: KnownRule, source: number): boolean =>
      !standing.has(source) &&
      !(isMembership(rule) && rule.subject.name === GROUP) &&
      this.subjects(rule.subject).length > 0 &&
      VERB_SENSES[rule.verb.id].targets(rule.target, this).length > 0;
    return new Set(this.rules.flatMap((rule, source) => (isCancelled(rule, source) ? [source] : [])));
  }

  private file(rule: KnownRule, source: number): void {
    const { subject, verb, text } = rule;
    const { negated } = rule.target;
    const stated = rule.conditions.map(({ name, negated, nouns }) => ({
      name,
      negated,
      nouns: nouns.flatMap((noun) =>
        noun.name === ALL && !noun.negated
          ? this.cast.map((each) => ({ name: each, negated: false }))
          : [noun],
      ),
    }));
    const sense = VERB_SENSES[verb.id];
    const targets = sense.targets(rule.target, this);
    for (const noun of this.subjects(subject)) {
      const inDoubt =
        subject.name === GROUP && this.members.includes(noun) && !this.certainMembers.includes(noun);
      const conditions = inDoubt ? [...stated, { name: GROUP, negated: subject.negated, nouns: [] }] : stated;
      for (const target of targets) {
        const trait = sense.trait(verb, { name: target, negated }, noun);
        this.facts[noun.noun].push({
          verb,
          target,
          negated,
          trait,
          conditions,
          source,
          rule: text,
          motive: null,
        });
      }
    }
  }

  private subjects({ name, negated }: Term): readonly Name[] {
    if (name === ALL) return negated ? [TEXT, EMPTY] : this.cast;
    if (name === GROUP) {
      return negated ? this.cast.filter((noun) => !this.certainMembers.includes(noun)) : this.members;
    }
    if (!negated) return [name];
    return name.noun < FIRST_ORDINARY_NOUN ? this.cast : this.cast.filter((noun) => noun !== name);
  }
}
