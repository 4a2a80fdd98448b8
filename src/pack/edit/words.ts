import type { Need } from '../../engine/index.ts';
import { checkWords } from '../check-words.ts';
import { Checker } from '../checker.ts';
import type { Fault } from '../fault.ts';
import { complaint } from '../messages.ts';
import { nameOf, namesIn } from '../names.ts';
import type { OwnWords, Pack } from '../types.ts';
import { namesInNeeds } from '../words-in-use.ts';
import { everyBoard } from '../world/ways.ts';
import { changePieces } from './boards.ts';
import { setBoardField } from './fields.ts';
import { moveLabel } from './labels.ts';
import { printKey } from './print.ts';
import { dataOf, keyOf, SourceText } from './source-text.ts';
import { placeOfUse, withVocabulary, writtenKeys } from './vocabulary.ts';
import { wordData, wordsData, type WordData } from './word-data.ts';
import { computed, Refusal, rewritten, sameData, type WrittenPack } from './written-pack.ts';

const WORDS = 'the list of words';

/** A word as a form gives it. */
export interface WordEdit extends WordData {
  readonly name: string;
  /** Its name so far, unless it is new. */
  readonly was?: string;
}

function editedName({ name }: WordEdit): string {
  return nameOf(name.trim());
}

function renamedIn(sentence: string, was: string | undefined, name: string): string {
  return sentence.replace(/\S+/g, (word) => (nameOf(word) === was ? name : word));
}

/** The pack's words as the edit would leave them, or what would be wrong with them. */
export function tryWord(pack: Pack, edit: WordEdit): { words: OwnWords; faults: readonly Fault[] } {
  const { was, meaning, rules, color, label } = edit;
  const name = editedName(edit);
  const entries = Object.entries(wordsData(pack.words) ?? {});
  if (name !== was && entries.some(([other]) => other === name)) {
    const fault = { ...complaint('word-repeated', { word: name }), path: ['words', name], atKey: true };
    return { words: {}, faults: [fault] };
  }
  const at = entries.findIndex(([other]) => other === was);
  const data = entries
    .toSpliced(at < 0 ? entries.length : at, 1, [name, { meaning, rules, color, label }])
    .map(([word, each]) => [word, { ...each, rules: each.rules.map((rule) => renamedIn(rule, was, name)) }]);
  const checker = new Checker();
  const { words = {} } = checkWords({ words: Object.fromEntries(data) }, pack.palette, checker);
  return { words, faults: checker.faults };
}

/** The key under which one of the pack's words is written. */
function keyFor(text: SourceText, name: string): string {
  const key = writtenKeys(text, 'words', WORDS)?.find((known) => nameOf(known) === name);
  if (key === undefined) throw computed(WORDS);
  return key;
}

/** Writes only what differs, so that the rest keeps its spelling and its comments. */
function redefine(text: SourceText, name: string, before: WordData, after: WordData): SourceText {
  const changed = (['meaning', 'rules', 'color', 'label'] as const).filter(
    (key) => !sameData(before[key], after[key]),
  );
  if (changed.length === 0) return text;
  const path = ['words', keyFor(text, name)];
  const written = (dataOf(text.map.soleNode([...path, 'rules']) ?? null) ?? []) as string[];
  const rules = after.rules.map((rule) => written.find((old) => namesIn(old).join(' ') === rule) ?? rule);
  return changed.reduce(
    (all, key) => all.set([...path, key], { ...after, rules }[key], `the definition of ${name}`),
    text,
  );
}

function renameKey(text: SourceText, was: string, name: string): SourceText {
  const key = keyFor(text, was);
  const node = text.map.soleNode(['words']);
  const entry = node?.type === 'ObjectExpression' && node.properties.findLast((each) => keyOf(each) === key);
  if (!entry || entry.type !== 'Property' || entry.shorthand || entry.computed) throw computed(WORDS);
  return text.replace(entry.key, printKey(name, text.style));
}

function renameTiles(written: WrittenPack, was: string, name: string): WrittenPack {
  return changePieces(written, (piece) =>
    piece.type === 'word' && piece.name === was ? { ...piece, name } : piece,
  );
}

function renameInNeeds(written: WrittenPack, was: string, name: string): WrittenPack {
  const renamed = (need: Need): Need =>
    'make' in need ? { make: renamedIn(need.make, was, name) } : { break: renamedIn(need.break, was, name) };
  return everyBoard(written.pack).reduce(
    (all, proof, index) =>
      namesInNeeds(proof).includes(was) ? setBoardField(all, index, 'needs', proof.needs!.map(renamed)) : all,
    written,
  );
}

/** Adds or changes one of the pack's own words. A new name reaches every tile, need and definition that had the old. */
export function setWord(written: WrittenPack, edit: WordEdit): WrittenPack {
  const { pack } = written;
  const { was } = edit;
  const name = editedName(edit);
  const before = wordsData(pack.words) ?? {};
  if (was !== undefined && !Object.hasOwn(before, was)) throw new Refusal(`the pack has no word ${was}`);
  const { words, faults } = tryWord(pack, edit);
  if (faults.length > 0) throw new Refusal(faults[0].message);
  if (sameData(words, pack.words)) return written;

  let text = SourceText.of(written);
  for (const [old, data] of Object.entries(before)) {
    const now = old === was ? name : old;
    text = redefine(text, old, data, wordData(now, words[now]));
  }
  if (was === undefined) {
    // Begun empty, the list gives each word a line.
    if (!writtenKeys(text, 'words', WORDS)) text = text.set(['words'], {}, WORDS, ['maps', 'proofs']);
    text = text.set(['words', name], wordData(name, words[name]), WORDS);
  }
  const isRenamed = was !== undefined && was !== name;
  if (isRenamed) text = renameKey(text, was, name);
  const next = rewritten(written, text.source, withVocabulary(pack, { ...pack, words }));
  return isRenamed ? moveLabel(renameInNeeds(renameTiles(next, was, name), was, name), was, name) : next;
}

export function removeWord(written: WrittenPack, name: string): WrittenPack {
  const { pack } = written;
  const { [name]: removed, ...others } = pack.words ?? {};
  if (removed === undefined) throw new Refusal(`the pack has no word ${name}`);
  const place = placeOfUse(pack, name);
  if (place) throw new Refusal(`${name} is still used in ${place}`);
  const text = SourceText.of(written);
  const words = Object.keys(others).length > 0 ? others : undefined;
  const key = keyFor(text, name);
  const { source } = text.set(words ? ['words', key] : ['words'], undefined, `the definition of ${name}`);
  return moveLabel(rewritten(written, source, withVocabulary(pack, { ...pack, words })), name);
}
