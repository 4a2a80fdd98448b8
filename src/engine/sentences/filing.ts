import { LevelCollapse, LIMITS } from '../limits.ts';
import type { Motive } from '../motives.ts';
import { FIRST_ORDINARY_NOUN, NAMES, type Name } from '../names.ts';
import { NO_TRAIT, TRAITS, type Trait } from '../words/traits.ts';
import { isMembership, unlessBarred, withoutIdleBars, type Clause } from './clauses.ts';
import type { Condition, Term } from './grammar.ts';
import { THIS, type Lexicon } from './lexicon.ts';
import { VERB_SENSES, type Company } from './verbs.ts';

const { ALL, BROKEN, EMPTY, FACING, IS, MIMIC, ON, TEXT, WITHOUT, WRITE } = NAMES;

/** A rule as it reaches one noun, with ALL and the groups spelled out. */
export interface Fact {
  readonly verb: Name;
  readonly target: Name;
  readonly negated: boolean;
  /** The word that it puts to work, or NO_TRAIT. */
  readonly trait: Trait;
  /** The property that it gives or cancels, if that changes play. */
  readonly property: Trait;
  /** Besides those written: a group's name tests the subject's membership, and see `TESTS` for NOT and BROKEN. */
  conditions: readonly Condition[];
  readonly clause: Clause;
  /** Whether testing its conditions may come back to its clause. */
  readonly mayRecur: boolean;
  /** Things are visited rule by rule, lowest first. */
  readonly order: number;
  readonly rule: string | null;
  /** Made when it first moves something. */
  motive: Motive | null;
}

// Rules are ordered by how they reach a noun, and then as the reading found them.
const BY_NAME = 1;
const BY_ALL = 1 << 24;
const BY_MIMIC = 2 << 24;
const BY_GROUP = 3 << 24;

const NONE: readonly Condition[] = [];
const UNBROKEN: Condition = { name: BROKEN, negated: true, nouns: [] };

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

function isBanned(facts: readonly Fact[], verb: Name, target: Name): boolean {
  return facts.some(
    (ban) => ban.negated && ban.conditions.length === 0 && ban.verb === verb && ban.target === target,
  );
}

/** Drops the facts that are overruled whatever the conditions, by a NOT or by X IS X. */
function inForce(facts: Fact[], noun: Name): Fact[] {
  if (facts.length < 2) return facts;
  const bans = facts.filter(({ negated }) => negated);
  const allowed = facts.filter(
    ({ verb, target, negated }) =>
      negated || !(isBanned(bans, verb, target) || (verb === WRITE && isBanned(bans, IS, TEXT))),
  );
  const aboutItself = allowed.filter(({ verb, target }) => verb === IS && target === noun);
  const isProtected =
    aboutItself.some((fact) => fact.conditions.length === 0) && aboutItself.every((fact) => !fact.negated);
  const isWardedOff = ({ trait }: Fact): boolean =>
    trait === TRAITS.IS || trait === TRAITS.WRITE || trait === TRAITS.REVERT;
  return (isProtected ? allowed.filter((fact) => !isWardedOff(fact)) : allowed).sort(
    (a, b) => a.order - b.order,
  );
}

function soughtBy(condition: Name, nouns: readonly Term[]): number | undefined {
  if (![ON, FACING, WITHOUT].includes(condition) || nouns.length !== 1) return undefined;
  const [{ name, negated }] = nouns;
  return !negated && name.noun >= FIRST_ORDINARY_NOUN ? name.noun : undefined;
}

function involvesGroup({ subject, target }: Clause): boolean {
  return subject.name.isGroup || target.name.isGroup;
}

interface Membership {
  readonly possible: readonly Name[];
  readonly certain: readonly Name[];
}

const NOBODY: Membership = { possible: [], certain: [] };

/** Files each clause of one reading under every noun that it reaches. */
export class Filing implements Company {
  readonly cast: readonly Name[];
  /** By noun, in order. */
  readonly facts: Fact[][];
  private readonly groups = new Map<Name, Membership>();
  private readonly clauses: readonly Clause[];
  private readonly nouns: readonly Name[];
  private copies = 0;

  constructor({ nouns }: Lexicon, clauses: readonly Clause[], cast: readonly Name[]) {
    this.clauses = clauses;
    this.cast = cast;
    this.nouns = nouns;
    this.facts = nouns.map(() => []);

    // Membership comes first, since every other use of a group depends on it.
    const isEarly = (clause: Clause): boolean =>
      isMembership(clause) ? !clause.subject.name.isGroup : clause.verb === MIMIC && !involvesGroup(clause);
    for (const clause of clauses) if (isEarly(clause)) this.file(clause);
    if (clauses.some(isMembership)) {
      this.copyForMimics(isMembership);
      this.settleGroups();
    }
    for (const clause of clauses) if (!isEarly(clause) && !isMembership(clause)) this.file(clause);
    this.copyForMimics((clause) => !isMembership(clause) && clause.verb !== MIMIC);
    for (const noun of nouns) this.facts[noun.noun] = inForce(this.facts[noun.noun], noun);
  }

  membersOf(group: Name): readonly Name[] {
    return (this.groups.get(group) ?? NOBODY).possible;
  }

  /** Lets no rule apply to a BROKEN thing, but those that say whether it is. */
  heedBroken(): void {
    for (const fact of this.facts.flat()) {
      if (fact.verb !== IS || fact.target !== BROKEN) fact.conditions = [UNBROKEN, ...fact.conditions];
    }
  }

  /** Whether a group is defined as its own opposite. */
  isParadox(): boolean {
    return this.clauses.some(
      (clause) =>
        isMembership(clause) &&
        clause.subject.name === clause.target.name &&
        clause.subject.negated !== clause.target.negated &&
        this.subjects(clause.subject).length > 0,
    );
  }

  /** The indexes of the rules that reach some noun and are overruled for all that they reach. */
  cancelledRules(): Set<number> {
    const standing = new Set(this.facts.flat().map((fact) => fact.clause));
    const isCancelled = (clause: Clause): boolean =>
      !clause.isDerived &&
      !standing.has(clause) &&
      !(isMembership(clause) && clause.subject.name === clause.target.name) &&
      this.subjects(clause.subject).length > 0 &&
      VERB_SENSES[clause.verb.id].targets(clause.target, this).length > 0;
    return new Set(this.clauses.filter(isCancelled).map(({ source }) => source));
  }

  /** Each group is settled after those that enrol in it. In a ring, the first takes the others on trust. */
  private settleGroups(): void {
    const memberships = this.clauses.filter(isMembership);
    const enrolments = memberships.filter(
      ({ subject, target }) => subject.name.isGroup && subject.name !== target.name,
    );
    const waiting = new Set(memberships.map(({ target }) => target.name));
    const feeding = (group: Name): Clause[] => enrolments.filter(({ target }) => target.name === group);
    const hasFact = (noun: Name): boolean => this.facts[noun.noun].some(({ target }) => target.isGroup);
    const anyMember = this.nouns.filter(
      (noun) =>
        hasFact(noun) || (enrolments.some(({ subject }) => subject.negated) && this.cast.includes(noun)),
    );
    for (const group of waiting) this.groups.set(group, { possible: anyMember, certain: [] });

    while (waiting.size > 0) {
      const groups = [...waiting];
      const group =
        groups.find((each) => !feeding(each).some(({ subject }) => waiting.has(subject.name))) ?? groups[0];
      waiting.delete(group);
      for (const clause of feeding(group)) this.file(clause);
      const membership = (noun: Name): Fact[] =>
        inForce(this.facts[noun.noun], noun).filter(({ target }) => target === group);
      const possible = this.nouns.filter((noun) => membership(noun).some(({ negated }) => !negated));
      this.groups.set(group, {
        possible,
        certain: possible.filter((noun) => isCertain(membership(noun), group)),
      });
    }
  }

  /** Copies are not copied, and nor is what reaches a noun through a group. */
  private copyForMimics(isWanted: (clause: Clause) => boolean): void {
    if (!this.clauses.some(({ verb }) => verb === MIMIC)) return;
    const about = new Map<Name, Clause[]>(this.nouns.map((noun) => [noun, []]));
    for (const clause of this.clauses) {
      if (!isWanted(clause) || clause.subject.name.isGroup) continue;
      for (const noun of this.subjects(clause.subject)) about.get(noun)!.push(clause);
    }
    for (const noun of this.nouns) {
      const mimicry = this.facts[noun.noun].filter(({ verb }) => verb === MIMIC);
      for (const { target, negated, conditions, mayRecur } of mimicry) {
        if (negated || isBanned(mimicry, MIMIC, target)) continue;
        const bar = withoutIdleBars(
          [unlessBarred(MIMIC, target)],
          mimicry.map(({ clause }) => clause),
        );
        for (const clause of about.get(target)!) {
          if (++this.copies > LIMITS.copies) throw new LevelCollapse('too-complex');
          this.fileUnder(noun, clause, [...conditions, ...bar], mayRecur, BY_MIMIC);
        }
      }
    }
  }

  private file(clause: Clause): void {
    const { name, negated } = clause.subject;
    const group = name.isGroup ? (this.groups.get(name) ?? NOBODY) : null;
    const reach = group ? BY_GROUP : name === ALL && !negated ? BY_ALL : BY_NAME;
    for (const noun of this.subjects(clause.subject)) {
      const inDoubt = group !== null && group.possible.includes(noun) && !group.certain.includes(noun);
      const more = inDoubt ? [{ name, negated, nouns: [] }] : NONE;
      this.fileUnder(noun, clause, more, inDoubt && isMembership(clause), reach);
    }
  }

  private fileUnder(
    noun: Name,
    clause: Clause,
    more: readonly Condition[],
    moreRecur: boolean,
    reach: number,
  ): void {
    const { verb, source, text: rule } = clause;
    const { negated } = clause.target;
    const meant = (term: Term): Term => (term.name === THIS ? { name: noun, negated: term.negated } : term);
    const spelledOut = (term: Term): Term[] =>
      term.name === ALL && !term.negated
        ? this.cast.map((name) => ({ name, negated: false }))
        : [meant(term)];
    const stated = clause.conditions.map(({ name, negated, nouns: written, lot }) => {
      const nouns = written.flatMap(spelledOut);
      return { name, negated, nouns, lot, sought: soughtBy(name, nouns) };
    });
    const conditions = more.length > 0 ? [...stated, ...more] : stated;
    const mayRecur = moreRecur || stated.some(({ name }) => name.info!.asksRules);
    const sense = VERB_SENSES[verb.id];
    for (const target of sense.targets(meant(clause.target), this)) {
      const trait = sense.trait(verb, { name: target, negated }, noun);
      const order = reach + source;
      this.facts[noun.noun].push({
        verb,
        target,
        negated,
        trait,
        property: verb === IS ? target.trait : NO_TRAIT,
        conditions,
        clause,
        mayRecur,
        order,
        rule,
        motive: null,
      });
    }
  }

  private subjects({ name, negated }: Term): readonly Name[] {
    if (name === ALL) return negated ? [TEXT, EMPTY] : this.cast;
    if (name.isGroup) {
      const { possible, certain } = this.groups.get(name) ?? NOBODY;
      return negated ? this.cast.filter((noun) => !certain.includes(noun)) : possible;
    }
    if (!negated) return [name];
    return name.noun < FIRST_ORDINARY_NOUN ? this.cast : this.cast.filter((noun) => noun !== name);
  }
}
