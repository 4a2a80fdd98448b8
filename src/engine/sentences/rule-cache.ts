import type { Name } from '../names.ts';
import { hashText } from '../scramble.ts';
import type { KnownRule } from './clauses.ts';
import { parseLine, statementText, type Sentence, type Statement } from './grammar.ts';
import type { Lexicon } from './lexicon.ts';
import { Rulebook } from './rulebook.ts';

// Past these sizes a cache starts again, which bounds the memory of a long search.
const MOST_LINES = 50_000;
const MOST_RULEBOOKS = 4_000;

const NO_NOUNS: readonly Name[] = [];

export interface ParsedLine extends Reading {
  readonly sentences: readonly Sentence[];
}

/** What a run of cells comes to, in all the ways that it can be read. */
export interface Reading {
  /** The rules of all the sentences, in order. */
  readonly rules: readonly KnownRule[];
  readonly sentenceCount: number;
  /** Those that may be new to the cast. */
  readonly nouns: readonly Name[];
}

/** A line of words, as a node in the tree of all lines met so far. */
export class Line {
  readonly start: Line | null;
  /** In the line that stands for a run, null comes between words that share a cell. */
  readonly lastWord: Name | null;
  /** Whether it can be read in only one way, since it has no stacks and no letters. */
  readonly isPlain: boolean;
  parsed: ParsedLine | null = null;
  reading: Reading | null = null;
  firstLonger: Line | null = null;
  nextAlternative: Line | null = null;

  constructor(start: Line | null, lastWord: Name | null) {
    this.start = start;
    this.lastWord = lastWord;
    this.isPlain = !start || (start.isPlain && lastWord !== null && lastWord.class !== 'letter');
  }
}

function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export function says(rulebook: Rulebook, rules: readonly KnownRule[], cast: readonly Name[]): boolean {
  return sameItems(rulebook.rules, rules) && sameItems(rulebook.cast, cast);
}

/** Remembers how lines parse and what lists of rules mean, since play meets the same few over and over. */
export class RuleCache {
  emptyLine = new Line(null, null);
  private lineCount = 0;
  private readonly known = new Map<string, KnownRule>();
  private readonly marks = new Map<string, KnownRule['mark']>();
  private readonly rulebooks = new Map<number, Rulebook>();
  private readonly lexicon: Lexicon;
  private readonly remembers: boolean;

  constructor(lexicon: Lexicon, remembers: boolean) {
    this.lexicon = lexicon;
    this.remembers = remembers;
  }

  extend(line: Line, word: Name | null): Line {
    for (let longer = line.firstLonger; longer; longer = longer.nextAlternative) {
      if (longer.lastWord === word) return longer;
    }
    if (++this.lineCount > MOST_LINES) {
      this.emptyLine = new Line(null, null);
      this.lineCount = 0;
    }
    const longer = new Line(line, word);
    longer.nextAlternative = line.firstLonger;
    if (this.remembers) line.firstLonger = longer;
    return longer;
  }

  parse(line: Line): ParsedLine {
    if (line.parsed) return line.parsed;
    const words: Name[] = [];
    for (let part = line; part.start; part = part.start) words.push(part.lastWord!);
    const sentences = parseLine(words.reverse());
    const rules = sentences.flatMap((sentence) => sentence.rules.map((rule) => this.ruleOf(rule, sentence)));
    return (line.parsed = { rules, sentenceCount: sentences.length, nouns: NO_NOUNS, sentences });
  }

  rulebook(rules: readonly KnownRule[], cast: readonly Name[]): Rulebook {
    let hash = cast.length;
    for (const rule of rules) hash = (Math.imul(hash, 40_507) + rule.id + 1) & 0x3fff_ffff;
    const cached = this.rulebooks.get(hash);
    if (cached && says(cached, rules, cast)) return cached;

    const rulebook = new Rulebook(this.lexicon, [...rules], cast, this.remembers);
    if (this.rulebooks.size >= MOST_RULEBOOKS) this.rulebooks.clear();
    if (this.remembers) this.rulebooks.set(hash, rulebook);
    return rulebook;
  }

  private ruleOf(statement: Statement, sentence: Sentence): KnownRule {
    const { subject, conditions, verb, target } = statement;
    const text = statementText(statement);
    // The rules of one sentence share their draws, and those of two do not.
    const draws = conditions.some(({ name }) => name.info!.reads!.chance);
    const source = draws ? sentence.rules.map(statementText).join() : text;
    const key = `${text}/${source}`;
    let rule = this.known.get(key);
    if (!rule) {
      if (!this.marks.has(text)) this.marks.set(text, { stamp: 0 });
      const mark = this.marks.get(text)!;
      rule = {
        id: hashText(key) >>> 2,
        lot: hashText(source),
        text,
        subject,
        conditions,
        verb,
        target,
        mark,
      };
      this.known.set(key, rule);
    }
    return rule;
  }
}
