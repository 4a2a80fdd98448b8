import { andListParts } from '../text/index.ts';

/** Prose, a sentence of the board, or the name of a key. The page draws each in its own way. */
export type Part = string | { readonly rule: string } | { readonly key: string };

/** A message that is written once, and then both drawn and spoken. */
export type Phrase = readonly Part[];

/** A template tag, so that a message reads whole where it is written. */
export function phrase(prose: TemplateStringsArray, ...fillings: readonly (Part | Phrase)[]): Phrase {
  return prose.flatMap((text, index) => [text, fillings[index] ?? []].flat()).filter((part) => part !== '');
}

export function listRules(rules: readonly string[]): Phrase {
  return andListParts(rules).map(({ type, value }) => (type === 'element' ? { rule: value } : value));
}

export function plainText(parts: Phrase): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : 'rule' in part ? part.rule : part.key))
    .join('');
}
