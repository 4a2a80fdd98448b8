import { expect, test } from 'vitest';
import { chaptersOf, withSecretsKept } from './chapters.ts';

test('a proof without a chapter stays in the one before, and a name that comes back begins a new one', () => {
  const proofs = [undefined, 'Pond', undefined, 'Pond', 'Wood', 'Pond'].map((chapter) => ({ chapter }));
  expect(chaptersOf(proofs).map(({ title, start, proofs }) => [title, start, proofs.length])).toEqual([
    [undefined, 0, 1],
    ['Pond', 1, 3],
    ['Wood', 4, 1],
    ['Pond', 5, 1],
  ]);
});

test('chapters that are wholly secret share one heading', () => {
  const proofs = ['a A', 'x A', 'y B', 'z C', 'b D'].map((each) => ({ id: each[0], chapter: each[2] }));
  const chapters = withSecretsKept(chaptersOf(proofs), (id) => 'xyz'.includes(id));
  expect(chapters.map(({ title, start, proofs: { length } }) => [title, start, length])).toEqual([
    ['A', 0, 2],
    ['Secrets', 2, 2],
    ['D', 4, 1],
  ]);
});
