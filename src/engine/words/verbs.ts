import { PLAIN_COLOR, type VerbRecord } from './record.ts';

/** What IS does is told of a noun after it, since a property has a record of its own. */
export const VERBS = {
  IS: {
    color: PLAIN_COLOR,
    meaning: 'Gives a property, or turns one thing into another.',
    takes: 'nouns-and-properties',
    said: ['is', 'is not'],
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'change', tiles: 'never', control: false, wins: false },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  HAS: {
    color: PLAIN_COLOR,
    meaning: 'Leaves this behind when it is destroyed.',
    takes: 'nouns',
    said: ['has', 'does not have'],
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'remains', tiles: 'never', control: false, wins: false },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  MAKE: {
    color: PLAIN_COLOR,
    meaning: 'Puts this in its own cell every turn.',
    takes: 'nouns',
    said: ['makes', 'does not make'],
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'more', tiles: 'never', control: false, wins: false },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  EAT: {
    color: PLAIN_COLOR,
    meaning: 'Destroys this on contact.',
    takes: 'nouns',
    said: ['eats', 'does not eat'],
    when: { reach: 'cell', entry: 'special', touching: 'anything' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: false },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  WRITE: {
    color: PLAIN_COLOR,
    meaning: 'Turns into the tile of this word.',
    takes: 'nouns-and-properties',
    said: ['writes', 'does not write'],
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'change', tiles: 'makes', control: false, wins: false },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
} satisfies Record<string, VerbRecord>;

export type VerbName = keyof typeof VERBS;
