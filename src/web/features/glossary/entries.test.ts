import { expect, test } from 'vitest';
import { findEntries } from './entries.ts';
import { glossarySections } from './sections.ts';

const entries = glossarySections().flatMap(({ names }) => names);

test.each([
  ['turn', ['TURN', 'DETURN']],
  [' nudge up ', ['NUDGEUP']],
  ['sharp', ['[SHARP]', 'PLAY']],
  ['confetti', ['PARTY']],
])('"%s" first finds %j', (query, first) => {
  expect(findEntries(entries, query, { palette: {} }).slice(0, first.length)).toEqual(first);
});

test('what no word says finds nothing', () => {
  expect(findEntries(entries, '(zebra', { palette: {} })).toEqual([]);
});
