import { NO_HEADING } from '../headings.ts';
import {
  ALL,
  EAT,
  EMPTY,
  EMPTY_NOUN,
  FACING,
  FIRST_ORDINARY_NOUN,
  GROUP,
  HAS,
  IDLE,
  IS,
  LEVEL,
  MAKE,
  named,
  TEXT,
  WITHOUT,
  WRITE,
  type Lexicon,
  type Name,
} from '../names.ts';
import { CHANGES, DROPS, EATS, MAKES, STEERED, WORD } from '../traits.ts';
import type { Condition, Statement, Term } from './grammar.ts';

/** There is one for each text in a level, so rules are compared by identity. */
export interface KnownRule extends Statement {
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
  /** A condition named GROUP tests the subject's own membership. */
  readonly conditions: readonly Condition[];
  /** The index of its rule in the reading, or -1 for a rule that always exists. */
  readonly source: number;
}

const EVERY_TRAIT = -1;
const NO_NOUNS: number[] = [];
const FAMILIES = STEERED | CHANGES | DROPS | MAKES | EATS;
const ALWAYS = [
  [TEXT, named('PUSH')],
  [LEVEL, named('STOP')],
] as const;

function isMembership({ verb, target }: Statement): boolean {
  return verb === IS && target.name === GROUP;
}

function hasCondition({ conditions }: Statement, condition: Name): boolean {
  return conditions.some(({ name }) => name === condition);
}

function mentionsGroup({ conditions }: Statement): boolean {
  return conditions.some(({ nouns }) => nouns.some(({ name }) => name === GROUP));
}

function transforms({ verb, target }: Fact): boolean {
  return verb === WRITE || (verb === IS && target.class === 'noun' && target !== GROUP);
}

function traitOf(fact: Fact, noun: Name): number {
  const isItself = fact.verb === IS && fact.target === noun;
  if (fact.negated) return isItself ? CHANGES : 0;
  if (transforms(fact)) return isItself ? 0 : CHANGES;
  if (fact.verb === HAS) return DROPS;
  if (fact.verb === MAKE) return MAKES;
  return fact.verb === EAT ? EATS : fact.target.trait;
}

/** Drops the facts that are overruled whatever the conditions, by a NOT or by X IS X. */
function inForce(facts: readonly Fact[], noun: Name): Fact[] {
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
  return allowed.filter(
    (fact) => !isProtected || fact.negated || !transforms(fact) || aboutItself.includes(fact),
  );
}

/** What one reading of the board means, arranged by noun for the questions that a turn asks. */
export class Rulebook {
  readonly rules: readonly KnownRule[];
  /** The ordinary names seen so far, in the lexicon's order. */
  readonly cast: readonly Name[];
  /** By noun. */
  readonly facts: Fact[][];
  /** By noun: the properties that hold whatever the conditions. */
  readonly certain: number[] = [];
  /** By noun: the traits that hold or may hold. */
  readonly possible: number[] = [];
  /** The traits that some noun may have. */
  readonly given: number;
  /** The traits whose phases run: `given`, or all of them when shortcuts are off. */
  readonly inUse: number;
  /** The properties that depend on conditions for some noun. */
  readonly conditional: number;
  readonly hasConditions: boolean;
  /** Whether a condition depends on the way that its subject heads. */
  readonly readsHeadings: boolean;
  /** Whether being in the group depends only on a thing's own cell and the eight around it. */
  readonly isGroupLocal: boolean;
  /** GROUP is defined as its own opposite. */
  readonly paradox: boolean;
  /** Whether a turn may skip questions. Not when merely asking could start an infinite loop. */
  readonly allowsShortcuts: boolean;
  /** Whether waiting changes how things look, and so counts as a turn. */
  readonly showsIdle: boolean;
  /** The heading that an unconditional rule gives to vacant cells. */
  readonly emptyHeading: number;
  /** Whether the board must be read again even if no word moved. */
  restless: boolean;

  // Both are by the position of a trait's bit.
  private readonly nounsByTrait: number[][] = Array.from({ length: 32 }, () => NO_NOUNS);
  private readonly traitsBesideTrait: number[] = Array.from({ length: 32 }, () => 0);
  private readonly members: readonly Name[] = [];
  private readonly certainMembers: readonly Name[] = [];

  constructor(lexicon: Lexicon, rules: readonly KnownRule[], cast: readonly Name[], shortcuts: boolean) {
    const { nouns } = lexicon;
    this.rules = rules;
    this.cast = cast;
    this.facts = nouns.map(() => []);
    for (const [noun, target] of ALWAYS) {
      this.facts[noun.noun].push({ verb: IS, target, negated: false, conditions: [], source: -1 });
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

    let inUse = 0;
    let conditional = 0;
    for (const noun of nouns) {
      const facts = (this.facts[noun.noun] = inForce(this.facts[noun.noun], noun));
      let possible = 0;
      let certain = 0;
      for (const fact of facts) {
        const trait = traitOf(fact, noun);
        possible |= trait;
        if ((trait & ~FAMILIES & ~certain) !== 0 && isCertain(facts, fact.target)) certain |= trait;
      }
      this.possible.push(possible);
      this.certain.push(certain);
      for (let rest = possible; rest !== 0; rest &= rest - 1) {
        const position = Math.clz32(rest & -rest);
        this.nounsByTrait[position] = [...this.nounsByTrait[position], noun.noun];
        this.traitsBesideTrait[position] |= possible;
      }
      inUse |= possible;
      conditional |= possible & ~certain & ~FAMILIES;
    }

    this.paradox = rules.some(
      (rule) =>
        isMembership(rule) &&
        rule.subject.name === GROUP &&
        rule.subject.negated !== rule.target.negated &&
        this.subjects(rule.subject).length > 0,
    );
    this.allowsShortcuts = shortcuts && !rules.some((rule) => isMembership(rule) && mentionsGroup(rule));
    this.hasConditions = rules.some((rule) => rule.conditions.length > 0);
    this.readsHeadings = rules.some((rule) => hasCondition(rule, FACING));
    this.isGroupLocal = !rules.some(
      (rule) => isMembership(rule) && (mentionsGroup(rule) || hasCondition(rule, WITHOUT)),
    );
    this.given = inUse;
    this.inUse = this.allowsShortcuts ? inUse : EVERY_TRAIT;
    this.conditional = this.allowsShortcuts ? conditional : EVERY_TRAIT;
    this.restless = this.paradox || (this.conditional & WORD) !== 0;
    this.showsIdle = rules.some(
      ({ conditions, target: { name } }) =>
        name.class === 'property' &&
        name.trait === 0 &&
        conditions.some((condition) => condition.name === IDLE),
    );
    const vacantFacts = this.facts[EMPTY_NOUN];
    this.emptyHeading =
      vacantFacts.find(({ target }) => target.trait === STEERED && isCertain(vacantFacts, target))?.target
        .heading ?? NO_HEADING;
  }

  /** The nouns that may have this one trait. */
  nounsWith(trait: number): readonly number[] {
    return this.nounsByTrait[Math.clz32(trait)];
  }

  /** The traits that some noun may have together with this one. */
  traitsBeside(trait: number): number {
    return this.traitsBesideTrait[Math.clz32(trait)];
  }

  /** The indexes of the rules that reach some noun and are overruled for all that they reach. */
  cancelledRules(): Set<number> {
    const standing = new Set(this.facts.flat().map((fact) => fact.source));
    const isCancelled = (rule: KnownRule, source: number): boolean =>
      !standing.has(source) &&
      !(isMembership(rule) && rule.subject.name === GROUP) &&
      this.subjects(rule.subject).length > 0 &&
      this.targets(rule).length > 0;
    return new Set(this.rules.flatMap((rule, source) => (isCancelled(rule, source) ? [source] : [])));
  }

  private file(rule: KnownRule, source: number): void {
    const { subject, verb } = rule;
    const stated = rule.conditions.map(({ name, negated, nouns }) => ({
      name,
      negated,
      nouns: nouns.flatMap((noun) =>
        noun.name === ALL && !noun.negated
          ? this.cast.map((each) => ({ name: each, negated: false }))
          : [noun],
      ),
    }));
    const targets = this.targets(rule);
    for (const noun of this.subjects(subject)) {
      const inDoubt =
        subject.name === GROUP && this.members.includes(noun) && !this.certainMembers.includes(noun);
      const conditions = inDoubt ? [...stated, { name: GROUP, negated: subject.negated, nouns: [] }] : stated;
      for (const target of targets) {
        this.facts[noun.noun].push({ verb, target, negated: rule.target.negated, conditions, source });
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

  private targets({ verb, target: { name, negated } }: Statement): readonly Name[] {
    if (verb === WRITE) return [name];
    if (verb === IS) return name === ALL && negated ? [ALL, ...this.cast] : [name];
    if (name === ALL) return this.cast;
    return name === GROUP ? this.members : [name];
  }
}

function isCertain(facts: readonly Fact[], property: Name): boolean {
  let given = false;
  for (const { verb, target, negated, conditions } of facts) {
    if (verb !== IS || target !== property) continue;
    if (negated) return false;
    given ||= conditions.length === 0;
  }
  return given;
}
