import { expect, test } from 'vitest';
import { Simulation } from '../engine/index.ts';
import { levelOf } from '../engine/testing/game.ts';
import { Search } from './search.ts';

const start = new Simulation(
  levelOf(`
    MIAU IS YOU
    FLAG IS WIN
    miau .  flag
  `),
);

test('an offered win is kept as it was, though the caller uses its list again', () => {
  const search = new Search(start);
  const moves = ['R', 'R'];
  search.offer(moves);
  moves.length = 0;
  expect(search.run(1)).toMatchObject({ solution: ['R', 'R'], shortest: true });
});

test.each([undefined, NaN])('a time of %s is refused, and the search can go on', (seconds) => {
  const search = new Search(start);
  expect(() => search.run(seconds)).toThrow(RangeError);
  expect(search.run(Infinity).result).toBe('solved');
});
