import { checkLabels } from '../check-labels.ts';
import { Checker } from '../checker.ts';
import { nameOf } from '../names.ts';
import type { Labels, Pack } from '../types.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { after, PACK_ORDER } from './fields.ts';
import { SourceText } from './source-text.ts';
import { writtenKeys } from './vocabulary.ts';
import { Refusal, rewritten, sameData, type WrittenPack } from './written-pack.ts';

const LABELS = 'the list of labels';

function setLabels(written: WrittenPack, given: Labels): WrittenPack {
  const labels = Object.keys(given).length > 0 ? given : undefined;
  if (sameData(labels, written.pack.labels)) return written;
  const text = SourceText.of(written);
  const keys = new Map(writtenKeys(text, 'labels', LABELS)?.map((key) => [nameOf(key), key]));
  const data =
    labels &&
    Object.fromEntries(Object.entries(labels).map(([word, label]) => [keys.get(word) ?? word, label]));
  const { source } = text.set(['labels'], data, LABELS, after('labels', PACK_ORDER));
  return rewritten(written, source, withoutUndefined({ ...written.pack, labels }));
}

/** Hands a word's entry in `labels` to its new name, or without one removes it. */
export function moveLabel(written: WrittenPack, was: string, name?: string): WrittenPack {
  const { [was]: label, ...others } = written.pack.labels ?? {};
  return setLabels(written, label && name ? { ...others, [name]: label } : others);
}

export function labelsText({ labels = {} }: Pack): string {
  return Object.entries(labels)
    .map(([word, label]) => `${word} = ${label}`)
    .join('\n');
}

/** Each line is a word and then its label, with or without a sign between them. */
export function setLabelsText(written: WrittenPack, text: string): WrittenPack {
  const labels: Record<string, string> = {};
  for (const [index, line] of text.split('\n').entries()) {
    const [, word, label] = /^\s*([^\s=:]*)\s*[=:]?\s*(.*)$/s.exec(line)!;
    if (word + label === '') continue;
    const refusal = (reason: string): Refusal => new Refusal(`line ${index + 1}: ${reason}`);
    if (word === '' || label === '') throw refusal('write a word and its label, such as IS = IST');
    if (Object.hasOwn(labels, nameOf(word))) throw refusal(`${nameOf(word)} has a line already`);
    const checker = new Checker();
    Object.assign(labels, checkLabels({ labels: { [word]: label } }, written.pack, true, checker));
    if (checker.faults.length > 0) throw refusal(checker.faults[0].message);
  }
  return setLabels(written, labels);
}
