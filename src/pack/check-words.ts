import { definitionFaults, wordInfo, type DefinitionFault } from '../engine/index.ts';
import { writtenField, type Checker } from './checker.ts';
import { fullColor, nameColor } from './colors.ts';
import { isRecord, valueAt, type Fault, type Path } from './fault.ts';
import { MAX_BOARD_SIDE, MAX_DEFINITIONS_LENGTH, MAX_ENTRIES, MAX_OWN_WORDS } from './limits.ts';
import { complaint, type Complaint } from './messages.ts';
import { isWellFormed, nameOf, namesIn } from './names.ts';
import { misspelling } from './nearest.ts';
import { nounsWithGlyph } from './glyphs.ts';
import { ownWordSchema } from './schema.ts';
import type { OwnWords, Palette, Vocabulary } from './types.ts';
import { glossaryOf, wordNames } from './vocabulary.ts';

const THIS = 'THIS';

export interface CheckedWords {
  /** One that is at fault is still known here, so that its uses are not reported too. */
  readonly words?: OwnWords;
  /** Whether a fault has kept them from being read at all. */
  readonly areLost: boolean;
}

/** A definition as it was written, and where. */
interface Written {
  readonly path: Path;
  readonly meaning: string;
  readonly rules: readonly string[];
  readonly color?: string;
  readonly label?: string;
}

function clashOf(word: string, palette: Palette): Complaint | undefined {
  if (Object.hasOwn(palette, word)) return complaint('word-is-noun', { word, noun: word });
  if (word === THIS || wordInfo(word)) return complaint('word-reserved', { word });
  // A board reads a name before a glyph.
  const [noun] = [word, word.toLowerCase()].flatMap((glyph) => nounsWithGlyph(glyph, palette));
  return noun ? complaint('word-is-noun', { word, noun }) : undefined;
}

function readEntries(raw: object, field: string, palette: Palette, checker: Checker): Map<string, Written> {
  const entries = new Map<string, Written>();
  for (const [key, value] of Object.entries(raw)) {
    const path = [field, key];
    const word = nameOf(key);
    const clash = entries.has(word) ? complaint('word-repeated', { word }) : clashOf(word, palette);
    const fault = clash ?? (isWellFormed(word) ? undefined : complaint('word-malformed', { text: key }));
    if (fault) checker.report({ ...fault, path, atKey: true });
    const { meaning = '', rules = [], color, label } = checker.fields(ownWordSchema, value, path);
    if (!clash) entries.set(word, { path, meaning, rules, color, label });
  }
  return entries;
}

function ownWord(
  word: string,
  { path, meaning, rules, color, label }: Written,
  checker: Checker,
): OwnWords[string] {
  const sentences = rules.map(namesIn);
  const long = sentences.findIndex((names) => names.length > MAX_BOARD_SIDE);
  if (long >= 0) {
    checker.report({
      ...complaint('definition-too-long', { text: rules[long] }),
      path: [...path, 'rules', long],
    });
  }
  return {
    meaning,
    color: color ? fullColor(color) : nameColor(word),
    rules: long >= 0 ? [] : sentences.map((names) => names.join(' ')),
    ...(label && { label }),
  };
}

function located(fault: DefinitionFault, { path, rules }: Written, vocabulary: Vocabulary): Fault {
  const atName = { path, atKey: true };
  if (fault.kind === 'cycle') return { ...complaint('definition-cycle', { words: fault.path }), ...atName };
  if (fault.kind === 'too-large') return { ...complaint('definition-too-large', fault), ...atName };
  const text = rules[fault.rule];
  const at = [...path, 'rules', fault.rule];
  if (text.trim() === '') return { ...complaint('definition-no-sentence', { text }), path: at };
  if (fault.kind !== 'unknown-word') {
    return { ...complaint(`definition-${fault.kind}`, { text, word: fault.word }), path: at };
  }
  const { offset, ...facts } = misspelling(text, fault.text, [THIS, ...wordNames(vocabulary)]);
  return { ...complaint('definition-unknown-word', facts), path: at, offset };
}

/** Reads the raw pack, because zod drops a key called __proto__ without a word. */
export function checkWords(pack: unknown, palette: Palette, checker: Checker): CheckedWords {
  const field = writtenField(pack, 'words');
  const raw = valueAt(pack, [field]);
  if (!isRecord(raw)) return { areLost: raw !== undefined };
  const refuse = (fault: Complaint): CheckedWords => {
    checker.report({ ...fault, path: [field], atKey: true });
    return { areLost: true };
  };
  const { length } = Object.keys(raw);
  // The check of the pack's fields reports so long a list.
  if (length > MAX_ENTRIES) return { areLost: true };
  if (length > MAX_OWN_WORDS) return refuse(complaint('too-many-words'));

  const entries = readEntries(raw, field, palette, checker);
  const texts = [...entries.values()].flatMap(({ meaning, rules }) => [meaning, ...rules]);
  if (texts.join(' ').length > MAX_DEFINITIONS_LENGTH) return refuse(complaint('definitions-too-long'));
  if (entries.size === 0) return { areLost: false };

  const words = Object.fromEntries(
    [...entries].map(([word, entry]) => [word, ownWord(word, entry, checker)]),
  );
  for (const fault of definitionFaults(glossaryOf({ palette, words }))) {
    checker.report(located(fault, entries.get(fault.word)!, { palette, words }));
  }
  return { words, areLost: false };
}
