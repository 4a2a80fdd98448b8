// In prose a label lies between Unicode's isolates, so that one in a right-to-left script reorders nothing around it.
import type { Vocabulary } from '../pack/types.ts';
import { labelFor } from '../pack/vocabulary.ts';

/** Undefined for a word without a label. */
export function isolatedLabel(name: string, vocabulary: Vocabulary): string | undefined {
  const label = labelFor(vocabulary, name);
  return label && `\u2068${label}\u2069`;
}

/** A word or a whole sentence of the board, as its tiles read. */
export function asRead(sentence: string, vocabulary: Vocabulary): string {
  return sentence.replace(/\S+/g, (name) => isolatedLabel(name, vocabulary) ?? name);
}

/** Prose that names words in capitals. A lone capital is taken for prose, as in "A rock". */
export function withLabels(prose: string, vocabulary: Vocabulary): string {
  return prose.replace(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]+/gu, (word) =>
    word === word.toUpperCase() ? asRead(word, vocabulary) : word,
  );
}

/** Prose and labels in turn, starting with prose. */
export function splitAtLabels(text: string): string[] {
  return text.split(/\u2068(.*?)\u2069/);
}
