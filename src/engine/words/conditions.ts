import type { ConditionRecord } from './record.ts';

const color = '#a9d8e6';

/** Each reads every age, since what it sees depends on the order in which things act. */
export const CONDITIONS = {
  LONELY: {
    color,
    meaning: 'Only while nothing else is in its cell.',
    takes: 'nothing',
    reach: 'cell',
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  IDLE: {
    color,
    meaning: 'Only on a turn when you wait.',
    takes: 'nothing',
    reach: 'cell',
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  ON: {
    color,
    meaning: 'Only while it shares a cell with this.',
    takes: 'nouns',
    reach: 'cell',
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  NEAR: {
    color,
    meaning: 'Only while this is in its cell or one of the eight around it.',
    takes: 'nouns',
    reach: 'around',
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  FACING: {
    color,
    meaning: 'Only while it heads at this, or this way.',
    takes: 'nouns-and-directions',
    reach: 'sides',
    reads: { headings: 'own', age: 'any', chance: false, history: false },
  },
  WITHOUT: {
    color,
    meaning: 'Only while the board has no other of these.',
    takes: 'nouns',
    reach: 'anywhere',
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
} satisfies Record<string, ConditionRecord>;

export type ConditionName = keyof typeof CONDITIONS;
