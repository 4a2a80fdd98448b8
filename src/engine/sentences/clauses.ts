import { LevelCollapse, LIMITS } from '../limits.ts';
import { NAMES, type Name } from '../names.ts';
import type { Condition, Statement } from './grammar.ts';
import type { Lexicon } from './lexicon.ts';

const { IS, LEVEL, NOT, PUSH, SELECT, STOP, TEXT } = NAMES;

/** Rules are compared by identity, since a level has one for each text. Only chance makes more. */
export interface KnownRule extends Statement {
  /** A hash, which is the same in every simulation. */
  readonly id: number;
  /** With OFTEN or SELDOM, a hash of its whole sentence. */
  readonly lot: number;
  readonly text: string;
  /** Scratch, for comparing two readings. Rules with one text share it. */
  readonly mark: { stamp: number };
}

/** A rule of one reading: one that always exists, one on the board, or one from the definition of its target. */
export interface Clause extends Statement {
  /** The index in the reading of the rule on the board, and its text: -1 and null if it always exists. */
  readonly source: number;
  readonly text: string | null;
  readonly isDerived: boolean;
  /** While its own conditions are being tested, it counts as absent. */
  isBeingTested: boolean;
}

const ALWAYS = [
  [TEXT, PUSH],
  [LEVEL, STOP],
] as const;

function clauseOf(
  { subject, conditions, verb, target }: Statement,
  source: number,
  text: string | null,
  isDerived: boolean,
): Clause {
  return { subject, conditions, verb, target, source, text, isDerived, isBeingTested: false };
}

export function isMembership({ verb, target }: Statement): boolean {
  return verb === IS && target.name.isGroup;
}

/** The condition that no NOT rule cancels this verb and target for the subject. */
export function unlessBarred(verb: Name, target: Name): Condition {
  return { name: NOT, negated: false, nouns: [verb, target].map((name) => ({ name, negated: false })) };
}

/** Gives each OFTEN and SELDOM a draw of its own, which the rules of one sentence share. */
function withLots(conditions: readonly Condition[], seed: number): readonly Condition[] {
  if (!conditions.some(({ name }) => name.info!.reads!.chance)) return conditions;
  return conditions.map((condition, index) => ({ ...condition, lot: (Math.imul(seed, 31) + index) | 0 }));
}

/** Adds, after a clause that gives one of the pack's own words, those that define the word. */
function define(lexicon: Lexicon, clause: Clause, seed: number, clauses: Clause[]): void {
  const { subject, verb, target, source, text } = clause;
  const definition = verb === IS && !target.negated ? lexicon.definitions.get(target.name) : undefined;
  for (const rule of definition ?? []) {
    if (clauses.length > LIMITS.copies) throw new LevelCollapse('too-complex');
    const ownSeed =
      (Math.imul(seed, 31) + definition!.findIndex(({ conditions }) => conditions === rule.conditions) + 1) |
      0;
    const conditions = [
      ...clause.conditions,
      unlessBarred(IS, target.name),
      ...withLots(rule.conditions, ownSeed),
    ];
    const derived = clauseOf({ ...rule, subject, conditions }, source, text, true);
    clauses.push(derived);
    define(lexicon, derived, ownSeed, clauses);
  }
}

/** A test of whether a word is cancelled is needless, and slow, where no rule could cancel it. */
export function withoutIdleBars(
  conditions: readonly Condition[],
  clauses: readonly Clause[],
): readonly Condition[] {
  return conditions.filter(
    ({ name, nouns }) =>
      name !== NOT ||
      clauses.some(
        ({ verb, target }) =>
          target.negated && verb === nouns[0].name && (verb !== IS || target.name === nouns[1].name),
      ),
  );
}

export function clausesOf(lexicon: Lexicon, rules: readonly KnownRule[]): Clause[] {
  const plain = (name: Name): Statement['subject'] => ({ name, negated: false });
  const cursor = lexicon.isMap ? lexicon.word('CURSOR') : undefined;
  const always = cursor?.class === 'noun' ? [...ALWAYS, [cursor, SELECT]] : ALWAYS;
  const clauses = always.map(([noun, property]) =>
    clauseOf({ subject: plain(noun), conditions: [], verb: IS, target: plain(property) }, -1, null, false),
  );
  const copies = new Map<KnownRule, number>();
  rules.forEach((rule, source) => {
    copies.set(rule, (copies.get(rule) ?? 0) + 1);
    const seed = rule.lot + 64 * copies.get(rule)!;
    const clause = clauseOf(
      { ...rule, conditions: withLots(rule.conditions, seed) },
      source,
      rule.text,
      false,
    );
    clauses.push(clause);
    define(lexicon, clause, seed, clauses);
  });
  if (lexicon.definitions.size === 0) return clauses;
  const bans = clauses.filter(({ target }) => target.negated);
  return clauses.map((clause) => ({ ...clause, conditions: withoutIdleBars(clause.conditions, bans) }));
}
