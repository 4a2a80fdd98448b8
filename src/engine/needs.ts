import { unknownAmong } from './own-words.ts';
import { parseLine, statementText } from './sentences/grammar.ts';
import { Lexicon } from './sentences/lexicon.ts';
import type { GameEvent, Glossary, Level } from './types.ts';
import { wordInfo } from './words/vocabulary.ts';

/** A rule, by its text, that a win must at some time make or break. */
export type Need = { readonly make: string } | { readonly break: string };

/** Whether a turn's events do what is needed. */
export function meetsNeed(events: readonly GameEvent[], need: Need): boolean {
  const [kind, rule] = 'make' in need ? ['rule-made', need.make] : ['rule-broken', need.break];
  return events.some((event) => event.kind === kind && 'rule' in event && event.rule === rule);
}

/** The rules that these words would give in a row, each with how many of the words it takes. */
export function rulesInRow(
  words: readonly string[],
  glossary: Glossary,
): { text: string; wordCount: number }[] {
  const lexicon = new Lexicon({ ...glossary, width: 0, height: 0, pieces: [] });
  return parseLine(lexicon.line(words, false))
    .flatMap(({ rules }) => rules)
    .map((rule) => ({ text: statementText(rule), wordCount: rule.wordsAt.length }));
}

/**
 * A need as a program gave it, with its rule written as events write it. One that no event could ever meet
 * is refused, since every win would seem to dodge it.
 */
export function readNeed(need: Need, level: Level): Need {
  const given = Object.entries(need).filter(([, rule]) => rule !== undefined);
  const [verb, text] = given[0] ?? [];
  if (given.length !== 1 || (verb !== 'make' && verb !== 'break') || typeof text !== 'string')
    throw new TypeError(`A need is { make: RULE } or { break: RULE }, not ${JSON.stringify(need)}.`);
  const words: string[] = text.normalize().toUpperCase().match(/\S+/g) ?? [];
  const nouns = [...level.nouns, ...level.pieces.map(({ name }) => name).filter((name) => !wordInfo(name))];
  const unknown = unknownAmong(words, { ...level, nouns });
  if (unknown) throw new RangeError(`The need ${JSON.stringify(text)} has the unknown word ${unknown}.`);
  const [rule, ...others] = rulesInRow(words, level);
  if (rule?.wordCount !== words.length || others.length > 0)
    throw new RangeError(`The need ${JSON.stringify(text)} is not exactly one rule, such as WALL IS STOP.`);
  return verb === 'make' ? { make: rule.text } : { break: rule.text };
}
