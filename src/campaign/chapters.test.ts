import { expect, test } from 'vitest';
import { chaptersOf } from './chapters.ts';

test('a proof without a chapter stays in the one before, and a name that comes back begins a new one', () => {
  const proofs = [undefined, 'Pond', undefined, 'Pond', 'Wood', 'Pond'].map((chapter) => ({ chapter }));
  expect(chaptersOf(proofs).map(({ title, start, proofs }) => [title, start, proofs.length])).toEqual([
    [undefined, 0, 1],
    ['Pond', 1, 3],
    ['Wood', 4, 1],
    ['Pond', 5, 1],
  ]);
});
