import type { Glossary } from '../types.ts';
import { CONDITIONS } from './conditions.ts';
import { LOOKS } from './looks.ts';
import { PROPERTIES } from './properties.ts';
import { PLAIN_COLOR, type NounRecord, type Tile, type WordClass, type WordInfo } from './record.ts';
import { VERBS } from './verbs.ts';

function group(name: string, color: string): NounRecord {
  return { color, meaning: `Whatever IS ${name}.`, meansTiles: 'never', isGroup: true };
}

const NOUNS = {
  TEXT: { color: '#f08bb4', meaning: 'Every word and letter tile.', meansTiles: 'always', isGroup: false },
  ALL: {
    color: PLAIN_COLOR,
    meaning: 'Every object except tiles and level objects.',
    meansTiles: 'negated',
    isGroup: false,
  },
  EMPTY: { color: '#cfc6dd', meaning: 'Each cell with nothing in it.', meansTiles: 'never', isGroup: false },
  GROUP: group('GROUP', '#82b4f5'),
  GROUP2: group('GROUP2', '#f5a082'),
  GROUP3: group('GROUP3', '#8fdc9c'),
  LEVEL: {
    color: '#e79be0',
    meaning: 'The whole board, which touches everything on its layer.',
    meansTiles: 'never',
    isGroup: false,
  },
} satisfies Record<string, NounRecord>;

const GLUE = {
  AND: { color: PLAIN_COLOR, meaning: 'Joins subjects, conditions or targets.' },
  NOT: { color: '#ff8578', meaning: 'Negates the noun, property or condition after it.' },
} satisfies Record<string, Tile>;

export type WordName = keyof (typeof NOUNS &
  typeof VERBS &
  typeof PROPERTIES &
  typeof LOOKS &
  typeof CONDITIONS &
  typeof GLUE);

function listed(records: Record<string, Omit<WordInfo, 'name' | 'class'>>, wordClass: WordClass): WordInfo[] {
  return Object.entries(records).map(([name, record]) => ({
    name,
    class: record.takes === 'nothing' ? 'prefix' : wordClass,
    ...record,
  }));
}

/** Every word of the language except the palette's nouns. */
export const WORDS: readonly WordInfo[] = [
  ...listed(NOUNS, 'noun'),
  ...listed(VERBS, 'verb'),
  ...listed(PROPERTIES, 'property'),
  ...listed(LOOKS, 'property'),
  ...listed(CONDITIONS, 'infix'),
  ...listed(GLUE, 'glue'),
];

const BY_NAME = new Map(WORDS.map((info) => [info.name, info]));

/** The declaration of a word of the language, or undefined for a palette's noun. */
export function wordInfo(name: string): WordInfo | undefined {
  return BY_NAME.get(name);
}

/** What a word means in one pack: undefined for its nouns, even one with the name of a word of the language. */
export function wordIn({ nouns, words }: Glossary, name: string): WordInfo | undefined {
  if (words && Object.hasOwn(words, name)) {
    const { meaning, color } = words[name];
    return { name, class: 'property', meaning, color };
  }
  const info = BY_NAME.get(name);
  return info && name !== 'LEVEL' && nouns.includes(name) ? undefined : info;
}
