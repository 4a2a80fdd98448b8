import type { Glossary, WordInfo } from '../engine/index.ts';
import { wordIn, WORDS } from '../engine/words/vocabulary.ts';
import { paletteNouns } from './palette.ts';
import type { Vocabulary } from './types.ts';

/** What a word means in one pack. It is undefined for the pack's nouns, and for a name that means nothing there. */
export function wordOf({ palette, words }: Vocabulary, name: string): WordInfo | undefined {
  return wordIn({ nouns: Object.hasOwn(palette, name) ? [name] : [], words }, name);
}

/** Whether a word tile with this name can stand on the pack's boards. */
export function hasWord(vocabulary: Vocabulary, name: string): boolean {
  return Object.hasOwn(vocabulary.palette, name) || wordOf(vocabulary, name) !== undefined;
}

/** The pack's own words, and then those of the language whose place none of its nouns has taken. */
export function wordsOf(vocabulary: Vocabulary): WordInfo[] {
  const names = [...Object.keys(vocabulary.words ?? {}), ...WORDS.map(({ name }) => name)];
  return names.flatMap((name) => wordOf(vocabulary, name) ?? []);
}

/** The name of every word tile that can stand on the pack's boards. */
export function wordNames(vocabulary: Vocabulary): string[] {
  return [...paletteNouns(vocabulary.palette), ...wordsOf(vocabulary).map(({ name }) => name)];
}

/** What each level of the pack carries for the engine. */
export function glossaryOf({ palette, words }: Vocabulary): Glossary {
  return { nouns: paletteNouns(palette), ...(words && { words }) };
}

/** What a word's tile shows in place of its name, if anything. */
export function labelFor({ palette, words, labels }: Vocabulary, name: string): string | undefined {
  return palette[name]?.label ?? words?.[name]?.label ?? labels?.[name];
}
