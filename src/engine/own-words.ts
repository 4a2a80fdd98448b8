import { LIMITS } from './limits.ts';
import { NAMES } from './names.ts';
import { parseLine } from './sentences/grammar.ts';
import { Lexicon, THIS } from './sentences/lexicon.ts';
import type { Glossary } from './types.ts';
import type { WordInfo } from './words/record.ts';
import { wordIn } from './words/vocabulary.ts';
import { pitchOf } from './words/notes.ts';

/** `rule` is an index in the word's rules. */
export type DefinitionFault = { readonly word: string } & (
  | { readonly kind: 'unknown-word'; readonly rule: number; readonly text: string }
  | { readonly kind: 'no-sentence' | 'not-about-this'; readonly rule: number }
  | { readonly kind: 'cycle'; readonly path: readonly string[] }
  | { readonly kind: 'too-large'; readonly most: number }
);

/** The first of a sentence's words that means nothing here, if any. */
export function unknownAmong(words: readonly string[], glossary: Glossary): string | undefined {
  let verb: WordInfo | undefined;
  return words.find((word) => {
    const info = wordIn(glossary, word);
    if (info?.class === 'verb') verb = info;
    const isNote = verb?.takes === 'notes' && pitchOf(word) !== undefined;
    return !info && !glossary.nouns.includes(word) && !isNote;
  });
}

/** Says what is wrong with each definition of a pack's own words. A level may be played only with none. */
export function definitionFaults(glossary: Glossary): DefinitionFault[] {
  const definitions = Object.entries(glossary.words ?? {});
  // Parsing needs only the class of each word, so none is followed to its own rules.
  const words = Object.fromEntries(
    definitions.map(([word, definition]) => [word, { ...definition, rules: [] }]),
  );
  const lexicon = new Lexicon({ nouns: glossary.nouns, words, width: 0, height: 0, pieces: [] });
  const faults: DefinitionFault[] = [];
  const targetsOf = new Map<string, string[]>();
  for (const [word, { rules }] of definitions) {
    const targets = rules.flatMap((sentence, rule) => {
      const texts = sentence.split(' ');
      const text = unknownAmong(
        texts.filter((each) => each !== THIS.text),
        glossary,
      );
      const [first, ...others] = text === undefined ? parseLine(lexicon.line(texts, true)) : [];
      if (text !== undefined) faults.push({ word, rule, kind: 'unknown-word', text });
      else if (!first || others.length > 0 || first.end - first.start < texts.length)
        faults.push({ word, rule, kind: 'no-sentence' });
      else if (first.rules.some(({ subject }) => subject.name !== THIS || subject.negated))
        faults.push({ word, rule, kind: 'not-about-this' });
      return first?.rules.map(({ verb, target }) => (verb === NAMES.IS ? target.name.text : '')) ?? [];
    });
    targetsOf.set(word, targets);
  }
  return [...faults, ...expansionFaults(targetsOf)];
}

/** Reports a cycle or an excess once, at the innermost word that has it. */
function expansionFaults(targetsOf: ReadonlyMap<string, readonly string[]>): DefinitionFault[] {
  const faults: DefinitionFault[] = [];
  const sizes = new Map<string, number>();
  const sizeOf = (word: string, path: readonly string[]): number => {
    if (path.includes(word)) {
      if (!sizes.has(word))
        faults.push({ word, kind: 'cycle', path: [...path.slice(path.indexOf(word)), word] });
      sizes.set(word, 0);
    }
    if (sizes.has(word) || !targetsOf.has(word)) return sizes.get(word) ?? 0;
    const size = targetsOf.get(word)!.reduce((sum, target) => sum + 1 + sizeOf(target, [...path, word]), 0);
    if (size > LIMITS.definition) faults.push({ word, kind: 'too-large', most: LIMITS.definition });
    sizes.set(word, size > LIMITS.definition ? 0 : size);
    return sizes.get(word)!;
  };
  for (const word of targetsOf.keys()) sizeOf(word, []);
  return faults;
}
