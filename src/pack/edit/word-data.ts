import type { OwnWord } from '../../engine/index.ts';
import { nameColor } from '../colors.ts';
import type { OwnWords } from '../types.ts';

/** A definition as an author would write it: without a colour, if its name gives that one. */
export interface WordData extends Omit<OwnWord, 'color'> {
  readonly color?: string;
  readonly label?: string;
}

export function wordData(name: string, { meaning, rules, color, label }: OwnWords[string]): WordData {
  return { meaning, rules, ...(color !== nameColor(name) && { color }), ...(label && { label }) };
}

export function wordsData(words: OwnWords | undefined): Record<string, WordData> | undefined {
  return (
    words && Object.fromEntries(Object.entries(words).map(([name, word]) => [name, wordData(name, word)]))
  );
}
