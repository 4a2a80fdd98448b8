import { expect, test } from 'vitest';
import { andList, count, orList, plural, printable, quote } from './index.ts';

test('a list has commas, and one word before its last item', () => {
  expect([[], ['a'], ['a', 'b'], ['a', 'b', 'c']].map(andList)).toEqual(['', 'a', 'a and b', 'a, b and c']);
  expect(orList(new Set(['a', 'b', 'c']))).toBe('a, b or c');
});

test('only one is singular', () => {
  expect([0, 1, 2, 12000].map((amount) => count(amount, 'move'))).toEqual([
    '0 moves',
    '1 move',
    '2 moves',
    '12,000 moves',
  ]);
  expect([1, 21].map((amount) => plural(amount, 'It is', 'They are'))).toEqual(['It is', 'They are']);
});

test("an author's text cannot swamp a message or command a terminal", () => {
  expect(quote('x'.repeat(41))).toBe(`"${'x'.repeat(40)}…"`);
  expect(printable('a\u001b[2J\u202eb')).toBe('a\\u001b[2J\\u202eb');
});
