import { expect, test } from 'vitest';
import { applyShownChanges, changeBetween, shownText } from './raw-text.ts';

test('typing keeps the BOM and the ending of every line', () => {
  const source = '\uFEFFa\r\nb\nc\r\n';
  expect(shownText(source)).toBe('a\nb\nc\n');
  const changes = [
    { from: 0, to: 0, insert: '!' },
    { from: 4, to: 5, insert: 'x\ny' },
  ];
  expect(applyShownChanges(source, changes)).toBe('\uFEFF!a\r\nb\nx\r\ny\r\n');
});

test('a change covers whole emoji and no more', () => {
  expect(changeBetween('a🐈b', 'a🐕b')).toEqual({ from: 1, to: 3, insert: '🐕' });
  expect(changeBetween('aa', 'aaa')).toEqual({ from: 2, to: 2, insert: 'a' });
});
