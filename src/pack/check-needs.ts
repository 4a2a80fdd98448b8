import { rulesInRow, unknownAmong, type Need } from '../engine/index.ts';
import type { Checker } from './checker.ts';
import type { Path } from './fault.ts';
import { MAX_BOARD_SIDE } from './limits.ts';
import { complaint, describeNeed, type Complaint } from './messages.ts';
import { namesIn } from './names.ts';
import { misspelling } from './nearest.ts';
import { needSchema } from './schema.ts';
import type { Vocabulary } from './types.ts';
import { glossaryOf, wordNames } from './vocabulary.ts';

type Reading = { readonly rule: string } | (Complaint & { readonly offset?: number });

/** Reads text as the engine would read its words in a row. */
function readRule(text: string, vocabulary: Vocabulary): Reading {
  const words = namesIn(text);
  if (words.length > MAX_BOARD_SIDE) return complaint('need-too-long', { text });
  const glossary = glossaryOf(vocabulary);
  const unknown = unknownAmong(words, glossary);
  if (unknown !== undefined) {
    const { offset, ...facts } = misspelling(text, unknown, wordNames(vocabulary));
    return { ...complaint('need-unknown-word', facts), offset };
  }

  const rules = rulesInRow(words, glossary);
  if (rules.length === 0) return complaint('need-no-rule', { text });
  if (rules.length > 1)
    return complaint('need-several-rules', { text, rules: rules.map((rule) => rule.text) });
  const [{ text: rule, wordCount }] = rules;
  if (wordCount < words.length) return complaint('need-spare-words', { text, rule });
  return { rule };
}

function checkNeed(raw: unknown, path: Path, vocabulary: Vocabulary, checker: Checker): Need | undefined {
  const faults = checker.faults.length;
  const fields = checker.fields(needSchema, raw, path);
  if (checker.full || checker.faults.length > faults) return undefined;
  const given = Object.entries(fields);
  if (given.length !== 1) {
    checker.report({ ...complaint('need-not-single'), path });
    return undefined;
  }
  const [[verb, text]] = given;
  const reading = readRule(text, vocabulary);
  if ('rule' in reading) return verb === 'make' ? { make: reading.rule } : { break: reading.rule };
  checker.report({ path: [...path, verb], ...reading });
  return undefined;
}

/** Reads one need or a list of them, and gives each with its path, in the file's order. */
export function checkNeeds(
  raw: unknown,
  path: Path,
  vocabulary: Vocabulary,
  checker: Checker,
): Map<Need, Path> {
  const needs = new Map<Need, Path>();
  const seen = new Set<string>();
  const listed = Array.isArray(raw);
  for (const [i, item] of (listed ? raw : [raw]).entries()) {
    const at = listed ? [...path, i] : path;
    const need = checkNeed(item, at, vocabulary, checker);
    if (need === undefined) continue;
    const text = describeNeed(need);
    if (seen.has(text)) checker.report({ ...complaint('need-repeated', { need }), path: at });
    else needs.set(need, at);
    seen.add(text);
  }
  return needs;
}
