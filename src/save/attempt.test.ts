import { expect, test } from 'vitest';
import { packOf } from '../pack/testing/pack-of.ts';
import { attemptFormat, attemptsOn, isSkipped, makeAttempt } from './attempt.ts';

const [proof] = packOf('MIAU IS YOU miau').proofs;
const [changed] = packOf('MIAU IS YOU . miau').proofs;
const attempt = (length: number, time: number, began = time) =>
  makeAttempt(proof, Array(length).fill('R'), time, began);
const joined = (...all) => all.reduce((a, b) => attemptFormat.join(a, b));
const offered = (...all) => attemptsOn(joined(...all), proof).map(({ moves }) => moves.length);

test.each([
  [
    [30, 4],
    [30, 4],
  ],
  [
    [30, 4, 5],
    [30, 5],
  ],
  [
    [30, 12],
    [12, 30],
  ],
  [
    [200, 30, 4],
    [30, 4, 200],
  ],
  [[30, 4, 30], [30]],
])('after attempts of %j moves, those of %j are offered', (played, expected) => {
  expect(offered(...played.map((length, index) => attempt(length, index + 1)))).toEqual(expected);
});

test('undoing shortens an attempt and leaves the others', () => {
  expect(offered(attempt(30, 1), attempt(12, 2), attempt(11, 3, 2))).toEqual([11, 30]);
  expect(offered(attempt(30, 1), attempt(1, 2), attempt(0, 3, 2))).toEqual([30]);
});

test('an attempt that was stored without its beginning is carried on by its time', () => {
  expect(offered(makeAttempt(proof, ['R', 'R'], 5), attempt(1, 6, 5))).toEqual([1]);
});

test('an attempt on a changed board is not offered, and leaves the one on this board', () => {
  expect(offered(attempt(3, 1), makeAttempt(changed, Array(9).fill('L'), 2))).toEqual([3]);
});

test('a skip keeps the attempts, and lasts until the next move', () => {
  const skipped = joined(attempt(3, 1), { ...makeAttempt(proof, [], 2), skipped: 2 });
  expect([offered(skipped), isSkipped(skipped)]).toEqual([[3], true]);
  expect(isSkipped(joined(skipped, attempt(4, 3, 1)))).toBe(false);
});
