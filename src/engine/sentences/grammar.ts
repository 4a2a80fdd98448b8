import { NO_HEADING } from '../headings.ts';
import { NAMES, type Name } from '../names.ts';
import type { Takes } from '../words/record.ts';

const { AND, NOT } = NAMES;

export interface Term {
  readonly name: Name;
  readonly negated: boolean;
}

export interface Condition extends Term {
  /** Empty for a prefix condition. */
  readonly nouns: readonly Term[];
  /** For OFTEN and SELDOM, once filed: what tells its draw from every other. */
  readonly lot?: number;
  /** For ON, FACING and WITHOUT, once filed: the ordinary noun that it asks for, if it asks for just that. */
  readonly sought?: number;
}

/** What a rule says, wherever it stands. */
export interface Statement {
  readonly subject: Term;
  readonly conditions: readonly Condition[];
  readonly verb: Name;
  readonly target: Term;
}

export interface ParsedRule extends Statement {
  /** The positions in the line of the subject's noun, and of every word that the rule needs. */
  readonly subjectAt: number;
  readonly wordsAt: readonly number[];
}

export interface Sentence {
  readonly start: number;
  readonly end: number;
  readonly rules: readonly ParsedRule[];
}

/** A term with the stretch that it takes up, from the AND or first NOT before it to just past its word. */
interface Phrase extends Term {
  readonly start: number;
  readonly end: number;
}

type Fits = (name: Name) => boolean;

const isPrefix: Fits = (name) => name.class === 'prefix';
const isInfix: Fits = (name) => name.class === 'infix';
const isNoun: Fits = (name) => name.class === 'noun';
const ARGUMENTS: Record<Takes, Fits> = {
  nouns: isNoun,
  'nouns-and-directions': (name) => isNoun(name) || name.heading !== NO_HEADING,
  'nouns-and-properties': (name) => isNoun(name) || name.class === 'property',
  properties: (name) => name.class === 'property',
  notes: (name) => name.class === 'note',
};

/** Reads a line from one position. A method that finds nothing leaves the position as it was. */
class Cursor {
  at: number;
  private readonly line: readonly Name[];

  constructor(line: readonly Name[], at: number) {
    this.line = line;
    this.at = at;
  }

  /** Any NOTs and a word that fits, after an AND if `joined`. */
  phrase(fits: Fits, joined: boolean): Phrase | null {
    const start = this.at;
    if (joined && this.line[start] !== AND) return null;
    let at = joined ? start + 1 : start;
    let negated = false;
    for (; this.line[at] === NOT; at++) negated = !negated;
    if (at >= this.line.length || !fits(this.line[at])) return null;
    this.at = at + 1;
    return { name: this.line[at], negated, start, end: this.at };
  }

  list(fits: Fits): Phrase[] {
    const phrases: Phrase[] = [];
    for (let next; (next = this.phrase(fits, phrases.length > 0));) phrases.push(next);
    return phrases;
  }

  /** Clauses joined by AND. Each is a head and a list of what that head takes. */
  clauses(isHead: Fits): { head: Phrase; items: Phrase[] }[] {
    const clauses = [];
    for (;;) {
      const start = this.at;
      const head = this.phrase(isHead, clauses.length > 0);
      const misplacedNot = head?.name.class === 'verb' && this.line[head.end - 2] === NOT;
      const items: Phrase[] =
        head && !misplacedNot ? this.list(ARGUMENTS[head.name.info!.takes as Takes]) : [];
      if (!head || items.length === 0) {
        this.at = start;
        return clauses;
      }
      clauses.push({ head, items });
    }
  }
}

function positions(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

function termOf({ name, negated }: Term): Term {
  return { name, negated };
}

function longestSentence(line: readonly Name[], start: number): Sentence | null {
  const cursor = new Cursor(line, start);
  const prefixes = cursor.list(isPrefix);
  const subjectsStart = cursor.at;
  const subjects = cursor.list(isNoun);
  if (subjects.length === 0) return null;
  const subjectsEnd = cursor.at;
  const infixes = cursor.clauses(isInfix);
  const conditionsEnd = cursor.at;
  const predicates = cursor.clauses((name) => name.class === 'verb');
  if (predicates.length === 0) return null;

  const conditions = [...prefixes.map((head) => ({ head, items: [] })), ...infixes].map(
    ({ head, items }): Condition => ({ name: head.name, negated: head.negated, nouns: items.map(termOf) }),
  );
  const rules = subjects.flatMap((subject) =>
    predicates.flatMap(({ head, items }) =>
      items.map((target): ParsedRule => ({
        subject: termOf(subject),
        conditions,
        verb: head.name,
        target: termOf(target),
        subjectAt: subject.end - 1,
        wordsAt: [
          ...positions(start, subjectsStart),
          ...positions(subject.start, subject.end),
          ...positions(subjectsEnd, conditionsEnd),
          ...positions(head.start, head.end),
          ...positions(target.start, target.end),
        ],
      })),
    ),
  );
  return { start, end: cursor.at, rules };
}

/** The sentences in one unbroken line of words. */
export function parseLine(line: readonly Name[]): Sentence[] {
  const sentences: Sentence[] = [];
  for (let at = 0; at + 2 < line.length;) {
    const sentence = longestSentence(line, at);
    if (!sentence) {
      at++;
      continue;
    }
    sentences.push(sentence);
    at = sentence.end;
    // A closing noun, with its NOTs, may open the next sentence.
    if (isNoun(line[at - 1])) for (at--; line[at - 1] === NOT;) at--;
  }
  return sentences;
}

function termText({ name, negated }: Term): string {
  return negated ? `NOT ${name.text}` : name.text;
}

export function statementText({ subject, conditions, verb, target }: Statement): string {
  const prefixes = conditions.filter(({ name }) => isPrefix(name)).map(termText);
  const infixes = conditions
    .filter(({ name }) => isInfix(name))
    .map((condition) => `${termText(condition)} ${condition.nouns.map(termText).join(' AND ')}`);
  return [prefixes.join(' AND '), termText(subject), infixes.join(' AND '), verb.text, termText(target)]
    .filter(Boolean)
    .join(' ');
}
