import { POWER_COLORS, type ConditionRecord } from './record.ts';

const color = '#a9d8e6';

function byChance(odds: string): ConditionRecord {
  return {
    color,
    meaning: `Only on ${odds}, at random.`,
    takes: 'nothing',
    reach: 'cell',
    asksRules: false,
    reads: { headings: 'none', age: 'any', chance: true, history: false },
  };
}

function powered(property: string, tint: string): ConditionRecord {
  return {
    color: tint,
    meaning: `Only while anything is ${property}.`,
    takes: 'nothing',
    reach: 'anywhere',
    asksRules: true,
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  };
}

function inLine(where: string): ConditionRecord {
  return {
    color,
    meaning: `Only while this is anywhere ${where}.`,
    takes: 'nouns',
    reach: 'line',
    asksRules: false,
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  };
}

/** Each reads every age, since what it sees depends on the order in which things act. */
export const CONDITIONS = {
  LONELY: {
    color,
    meaning: 'Only while nothing else is in its cell.',
    takes: 'nothing',
    reach: 'cell',
    asksRules: false,
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  IDLE: {
    color,
    meaning: 'Only on a turn when you wait.',
    takes: 'nothing',
    reach: 'cell',
    asksRules: false,
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  OFTEN: byChance('three turns in four'),
  SELDOM: byChance('one turn in six'),
  POWERED: powered('POWER', POWER_COLORS[0]),
  POWERED2: powered('POWER2', POWER_COLORS[1]),
  POWERED3: powered('POWER3', POWER_COLORS[2]),
  ON: {
    color,
    meaning: 'Only while it shares a cell with this.',
    takes: 'nouns',
    reach: 'cell',
    asksRules: false,
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  NEAR: {
    color,
    meaning: 'Only while this is in its cell or one of the eight around it.',
    takes: 'nouns',
    reach: 'around',
    asksRules: false,
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  FACING: {
    color,
    meaning: 'Only while it heads at this, or this way.',
    takes: 'nouns-and-directions',
    reach: 'sides',
    asksRules: false,
    reads: { headings: 'own', age: 'any', chance: false, history: false },
  },
  WITHOUT: {
    color,
    meaning: 'Only while the board has no other of these.',
    takes: 'nouns',
    reach: 'anywhere',
    asksRules: false,
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  NEXTTO: {
    color,
    meaning: 'Only while this is in one of the four cells beside it.',
    takes: 'nouns',
    reach: 'sides',
    asksRules: false,
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  ABOVE: inLine('below it in its column'),
  BELOW: inLine('above it in its column'),
  BESIDELEFT: inLine('to its right in its row'),
  BESIDERIGHT: inLine('to its left in its row'),
  SEEING: {
    color,
    meaning: 'Only while this is ahead of it, with nothing solid between.',
    takes: 'nouns',
    reach: 'line',
    asksRules: true,
    reads: { headings: 'own', age: 'any', chance: false, history: false },
  },
  FACEDBY: {
    color,
    meaning: 'Only while this heads at it from the next cell.',
    takes: 'nouns',
    reach: 'sides',
    asksRules: false,
    reads: { headings: 'any', age: 'any', chance: false, history: false },
  },
  FEELING: {
    color,
    meaning: 'Only while it has this property.',
    takes: 'properties',
    reach: 'cell',
    asksRules: true,
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
} satisfies Record<string, ConditionRecord>;

export type ConditionName = keyof typeof CONDITIONS;
