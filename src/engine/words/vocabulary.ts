import { CONDITIONS } from './conditions.ts';
import { LOOKS } from './looks.ts';
import { PROPERTIES } from './properties.ts';
import { PLAIN_COLOR, type NounRecord, type Tile, type WordClass, type WordInfo } from './record.ts';
import { VERBS } from './verbs.ts';

const NOUNS = {
  TEXT: { color: '#f08bb4', meaning: 'Every word and letter tile.', meansTiles: 'always' },
  ALL: { color: PLAIN_COLOR, meaning: 'Every object except tiles and level objects.', meansTiles: 'negated' },
  EMPTY: { color: '#cfc6dd', meaning: 'Each cell with nothing in it.', meansTiles: 'never' },
  GROUP: { color: '#82b4f5', meaning: 'Whatever IS GROUP.', meansTiles: 'never' },
  LEVEL: {
    color: '#e79be0',
    meaning: 'The whole board, which touches everything on its layer.',
    meansTiles: 'never',
  },
} satisfies Record<string, NounRecord>;

const GLUE = {
  AND: { color: PLAIN_COLOR, meaning: 'Joins subjects, conditions or targets.' },
  NOT: { color: '#ff8578', meaning: 'Negates the noun, property or condition after it.' },
} satisfies Record<string, Tile>;

export type WordName = keyof (typeof NOUNS &
  typeof VERBS &
  typeof PROPERTIES &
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
