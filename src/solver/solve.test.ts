import { describe, expect, test, vi } from 'vitest';
import { Simulation } from '../engine/index.ts';
import { levelOf } from '../engine/testing/game.ts';
import { solve } from './solve.ts';
import { breadthFirst } from './testing/breadth-first.ts';

const start = (board) => new Simulation(levelOf(board));

describe('what a key leaves out is put back when it matters', () => {
  test.each([
    [
      'a heading set before anything moves by it',
      '. . . FLAG IS WIN / . . . MIAU IS YOU / . BOX IS . / . . miau MOVE / box . . . flag',
    ],
    [
      'which of two walkers is older',
      'MIAU IS YOU AND STOP / FLAG IS WIN / miau . miau / . flag+rock / ROCK IS PUSH',
    ],
    [
      'a walker that holds back a rider',
      'MIAU IS YOU AND STOP / ICE IS SHIFT / FLAG IS WIN / ice+flag miau . .',
    ],
    [
      'pulling on the way out of a region',
      'MIAU IS YOU / BOX IS PULL / FLAG IS WIN / . miau . / wall box wall / WALL IS STOP / . flag .',
    ],
  ])('%s', (_, board) => {
    const verdict = solve(start(board), { shortest: true, seconds: 50 });
    expect(verdict.solution?.length ?? null).toBe(breadthFirst(levelOf(board), 50_000).shortest);
  });
});

const WALLED =
  'MIAU IS YOU wall FLAG IS WIN / . . . wall / . WALL . wall / . IS . wall . flag / miau STOP . wall';

test('it finds a win that needs a rule broken, and proves that none avoids it', () => {
  expect(solve(start(WALLED))).toMatchObject({ result: 'solved', shortest: true });
  expect(solve(start(WALLED), { avoid: { break: 'WALL IS STOP' } }).result).toBe('unsolvable');
});

test('it searches from the present position, and leaves it alone', () => {
  const simulation = start('MIAU IS YOU / FLAG IS WIN / miau . . flag');
  simulation.step('R');
  expect(solve(simulation).solution).toEqual(['R', 'R']);
  expect(simulation.turn).toBe(1);
});

const OPEN_FIELD = `. / . MIAU IS YOU / . rock . rock . rock . . . / . ROCK IS PUSH / . miau . KEY . IS ${'/ . '.repeat(6)}`;

test('WIN where no sentence can end is seen to be lost at once', () => {
  expect(solve(start(`WIN ${OPEN_FIELD}`))).toMatchObject({ result: 'unsolvable', states: 1 });
});

test('running out of time or memory decides nothing', () => {
  const board = `WALL IS STOP wall . . wall WIN wall / wall . . . . . wall wall wall / ${OPEN_FIELD}`;
  let now = 0;
  expect(solve(start(board), { seconds: 20, clock: () => now++ })).toMatchObject({
    result: 'timeout',
    solution: null,
  });
  expect(solve(start(board), { megabytes: 10, seconds: 50 }).result).toBe('out-of-memory');
});

test('the clock is read after each slow turn, however little moves in it', () => {
  let now = 0;
  const slowTurns = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  const { result, states } = solve(
    start(`WALL IS STOP wall . . wall WIN wall / wall . . . . . wall wall wall / ${OPEN_FIELD}`),
    { seconds: 1 },
  );
  slowTurns.mockRestore();
  expect(result).toBe('timeout');
  expect(states).toBeLessThan(10);
});
