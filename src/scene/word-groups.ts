import { WORDS, type WordInfo } from '../engine/index.ts';

export interface WordGroup {
  readonly title: string;
  readonly words: readonly WordInfo[];
}

const TITLES = {
  noun: 'Nouns',
  verb: 'Verbs',
  property: 'Properties',
  look: 'Looks',
  prefix: 'Conditions before a noun',
  infix: 'Conditions after a noun',
  glue: 'Glue',
} as const;

function titleOf(word: WordInfo): string {
  return TITLES[word.look ? 'look' : word.class];
}

/** The vocabulary under the headings of the glossary and the manual. */
export const WORD_GROUPS: readonly WordGroup[] = Object.values(TITLES).map((title) => ({
  title,
  words: WORDS.filter((word) => titleOf(word) === title),
}));
