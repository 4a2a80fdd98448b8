import type { OwnWord } from '../../engine/index.ts';
import { nameColor } from '../colors.ts';
import type { OwnWords } from '../types.ts';

/** A definition as an author would write it: without a colour, if its name gives that one. */
export interface WordData extends Omit<OwnWord, 'color'> {
  readonly color?: string;
  readonly label?: string;
}

export function wordData(name: string, { meaning, rules, color, ...rest }: OwnWords[string]): WordData {
  return { meaning, rules, ...rest, ...(color !== nameColor(name) && { color }) };
}

export function wordsData(words: OwnWords | undefined): Record<string, WordData> | undefined {
  return (
    words && Object.fromEntries(Object.entries(words).map(([name, word]) => [name, wordData(name, word)]))
  );
}
