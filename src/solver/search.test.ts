import { expect, test } from 'vitest';
import { Simulation } from '../engine/index.ts';
import { levelOf } from '../engine/testing/game.ts';
import { parseMoves } from '../pack/moves.ts';
import { Search } from './search.ts';

const start = () =>
  new Simulation(
    levelOf(`
      MIAU IS YOU . . . . .    . . .
      .    .  .   . . . . .    . . .
      .    IS .   . . . . ROCK . . .
      .    .  .   . miau . .   . . .
      .    .  .   . . . . .    . WIN .
      rock .  .   . . . . .    . . .`),
  );

/** Each reading of this clock is a millisecond later. */
function searchInSlices(seconds) {
  let now = 0;
  const search = new Search(start(), { clock: () => now++ / 1000 });
  let [verdict, slices] = [search.run(seconds), 1];
  for (; !search.isOver; slices++) verdict = search.run(seconds);
  return { solution: verdict.solution, states: verdict.states, slices };
}

test('pauses change nothing that a search finds', () => {
  const { slices, ...whole } = searchInSlices(Infinity);
  const { slices: more, ...paused } = searchInSlices(0.003);
  expect([slices, more > 5]).toEqual([1, true]);
  expect(paused).toEqual(whole);
});

test('it goes on for all the time that it is given, after a pause too', () => {
  let now = 0;
  const search = new Search(start(), { clock: () => now++ });
  expect([search.run(6).seconds, search.run(6).seconds - 6].map((seconds) => seconds >= 6)).toEqual([
    true,
    true,
  ]);
});

test('only lane 0 proves', () => {
  const near = new Simulation(levelOf('MIAU IS YOU / FLAG IS WIN / miau . flag'));
  expect([0, 1].map((lane) => new Search(near, { lane }).run(50))).toMatchObject([
    { solution: ['R', 'R'], shortest: true },
    { solution: ['R', 'R'], shortest: false },
  ]);
});

test('it takes an offered win, and no moves that fail', () => {
  const search = new Search(new Simulation(levelOf('MIAU IS YOU / FLAG IS WIN / miau . flag')), {
    maxMoves: 3,
  });
  search.offer(parseMoves('R'));
  search.offer(parseMoves('R2'));
  expect(search.run(50)).toMatchObject({ result: 'solved', solution: ['R', 'R'] });
});

test('a search whose listener threw gives no verdict', () => {
  const onProgress = () => {
    throw new Error('Deaf');
  };
  const search = new Search(start(), { onProgress });
  expect(() => search.run(50)).toThrow('Deaf');
  expect(() => search.run(50)).toThrow('Deaf');
});
