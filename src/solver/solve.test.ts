import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Simulation } from '../engine/index.ts';
import { levelOf } from '../engine/testing/game.ts';
import { randomLevels } from '../engine/testing/random-levels.ts';
import { wins } from './replay.ts';
import { solve } from './solve.ts';

const start = (board) => new Simulation(levelOf(board));

/** Everything that can affect play, with things in order of age. It shares nothing with the solver's keys. */
function describeFully(simulation) {
  const things = simulation.board.grid
    .things()
    .map(({ kind, cell, heading }) => `${kind}.${cell}.${heading}`);
  return `${simulation.hash()} ${things} ${simulation.board.rules.rules.map((rule) => rule.id)}`;
}

/** The length of the shortest win, null if there is none, or undefined if the board is too large to tell. */
function breadthFirst(level, mostStates) {
  const simulation = new Simulation(level);
  const seen = new Set([describeFully(simulation)]);
  const paths = [''];
  for (const path of paths) {
    if (paths.length > mostStates || path.length > 40) return undefined;
    simulation.reset();
    for (const move of path) simulation.step(move);
    const { turn } = simulation;
    for (const move of 'UDLRW') {
      simulation.step(move);
      if (simulation.status === 'won') return path.length + 1;
      if (simulation.status === 'playing' && seen.size < seen.add(describeFully(simulation)).size) {
        paths.push(path + move);
      }
      if (simulation.turn > turn) simulation.undo();
    }
  }
  return null;
}

/** Random boards seldom have a goal, so these are given one. */
const levelsWithGoals = fc
  .tuple(
    randomLevels({ sentences: 3, rows: 2, pieces: 6, columns: 4 }),
    fc.constantFrom('ROCK', 'KEY', 'BOX'),
    fc.nat(3),
  )
  .map(([level, goal, x]) => ({
    ...level,
    height: level.height + 1,
    pieces: [
      ...[goal, 'IS', 'WIN'].map((name, at) => ({ name, type: 'word', x: at, y: 0, heading: 'right' })),
      ...level.pieces.map((piece) => ({ ...piece, y: piece.y + 1 })),
      { name: goal, type: 'object', x, y: level.height - 1 - (x % 2), heading: 'down' },
    ],
  }));

test('its claims agree with breadth-first search on random boards', () => {
  const tally = { solved: 0, unsolvable: 0 };
  fc.assert(
    fc.property(levelsWithGoals, (level) => {
      const length = breadthFirst(level, 600);
      fc.pre(length !== undefined);
      const verdict = solve(new Simulation(level), { seconds: 50, shortest: true });
      expect([verdict.result, verdict.solution?.length ?? null, verdict.shortest]).toEqual(
        length === null ? ['unsolvable', null, false] : ['solved', length, true],
      );
      tally[verdict.result]++;
      if (length === null) return;
      expect(wins(new Simulation(level), verdict.solution)).toBe(true);
      expect(solve(new Simulation(level), { seconds: 50, maxMoves: length - 1 }).result).toBe('unsolvable');
    }),
    { seed: 4, numRuns: 200 },
  );
  expect(Math.min(tally.solved, tally.unsolvable)).toBeGreaterThan(20);
});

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
    expect(verdict.solution?.length ?? null).toBe(breadthFirst(levelOf(board), 50_000));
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
  expect(solve(start(`WIN ${OPEN_FIELD}`))).toMatchObject({ result: 'unsolvable', states: 2 });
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
