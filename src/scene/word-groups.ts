import { WORDS, type WordInfo } from '../engine/index.ts';
import type { Vocabulary } from '../pack/types.ts';
import { wordOf } from '../pack/vocabulary.ts';

export interface WordGroup {
  readonly title: string;
  readonly words: readonly WordInfo[];
}

const TITLES = {
  noun: 'Nouns',
  verb: 'Verbs',
  control: 'Who you are',
  moving: 'Moving and turning',
  hindering: 'Blocking and hindering',
  property: 'Other properties',
  look: 'Looks',
  tint: 'Colours',
  prefix: 'Conditions before a noun',
  infix: 'Conditions after a noun',
  glue: 'Glue',
} as const;

function titleOf({ class: wordClass, look, does, when }: WordInfo): string {
  if (look) return TITLES[look === 'tint' ? look : 'look'];
  if (wordClass !== 'property' || !does) return TITLES[wordClass];
  if (does.control) return TITLES.control;
  if (does.moves === 'alters' || when?.entry === 'solid') return TITLES.hindering;
  return does.moves === 'never' ? TITLES.property : TITLES.moving;
}

/** The vocabulary under the headings of the glossary and the manual. */
export const WORD_GROUPS: readonly WordGroup[] = Object.values(TITLES).map((title) => ({
  title,
  words: WORDS.filter((word) => titleOf(word) === title),
}));

/** The same in one pack: with its own words, and without those whose place its nouns have taken. */
export function wordGroups(vocabulary: Vocabulary): WordGroup[] {
  const [nouns, ...others] = WORD_GROUPS;
  const own = {
    title: 'Words of this pack',
    words: Object.keys(vocabulary.words ?? {}).map((name) => ({ name })),
  };
  return [nouns, own, ...others]
    .map(({ title, words }) => ({
      title,
      words: words.flatMap(({ name }) => wordOf(vocabulary, name) ?? []),
    }))
    .filter(({ words }) => words.length > 0);
}
