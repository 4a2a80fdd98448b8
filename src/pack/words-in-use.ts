import type { Level, OwnWord } from '../engine/index.ts';
import type { OwnWords, Proof } from './types.ts';

/** Every word of its rules. */
export function namedBy({ rules }: OwnWord): string[] {
  return rules.flatMap((rule) => rule.split(' '));
}

export function namesInNeeds({ needs = [] }: Proof): string[] {
  return needs.flatMap((need) => Object.values<string>(need).flatMap((rule) => rule.split(' ')));
}

/** The definitions of these names, and of all that those use, in the pack's order. */
export function definitionsOf(names: readonly string[], words: OwnWords = {}): OwnWords {
  const reached = new Set(names);
  for (const name of reached) {
    if (Object.hasOwn(words, name)) for (const used of namedBy(words[name])) reached.add(used);
  }
  return Object.fromEntries(Object.entries(words).filter(([name]) => reached.has(name)));
}

/** The pack's own words that play on this board can call for: by a tile, by letters or through another. */
export function wordsInUse({ pieces, words }: Level): OwnWords {
  if (words === undefined) return {};
  const tiles = (kind: string): string[] => pieces.flatMap(({ name, type }) => (type === kind ? name : []));
  const alphabet = new Set(tiles('letter').join(''));
  const spelled = Object.keys(words).filter((word) => Array.from(word).every((each) => alphabet.has(each)));
  return definitionsOf([...tiles('word'), ...spelled], words);
}
