import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Simulation } from '../engine/index.ts';
import { levelOf } from '../engine/testing/game.ts';
import { parseMoves } from '../pack/moves.ts';
import { missedNeeds, solutionFailure } from '../pack/solution.ts';
import { findShortcuts, muchShorterThan } from './shortcuts.ts';
import { solve } from './solve.ts';

vi.mock('./solve.ts', { spy: true });
beforeEach(() => void vi.mocked(solve).mockReset());

const level = levelOf(`
  MIAU IS YOU  .   .
  FLAG IS .    WIN miau
  .    .  flag .   .
`);
const [real, idle] = [{ make: 'FLAG IS WIN' }, { break: 'MIAU IS YOU' }];
const find = (intent, options) => findShortcuts(new Simulation(level), intent, options).shortcuts;

test.each([
  [7, 1],
  [12, 6],
  [18, 12],
  [100, 66],
])('much shorter than %i is at most %i', (length, most) => {
  expect(muchShorterThan(length)).toBe(most);
});

test('finds a win that dodges an idle need, and proves that none dodges a real one', () => {
  const [first, second, ...rest] = find({ needs: [real, idle] });
  expect(first).toEqual({ avoid: real, result: 'none', solution: null });
  expect(second).toMatchObject({ avoid: idle, result: 'found' });
  expect(solutionFailure(level, second.solution)).toBeUndefined();
  expect(missedNeeds(level, second.solution, [idle])).toEqual([idle]);
  expect(rest).toEqual([]);
});

test.each([
  ['W6 LDL', [{ maxMoves: 3, result: 'found', solution: ['L', 'D', 'L'] }]],
  ['W5 LDL', [{ maxMoves: 2, result: 'none', solution: null }]],
  ['W3 LDL', []],
  ['W20', []],
])('looks for a win much shorter than %s, if that wins and is long enough', (moves, shortcuts) => {
  expect(find({ solution: parseMoves(moves) })).toEqual(shortcuts);
});

test('known wins answer without a search, once they are replayed', () => {
  const wins = ['R', 'LDLL', 'WWLDL'].map(parseMoves);
  expect(find({ needs: [idle], solution: parseMoves('W20 LDL') }, { wins })).toEqual([
    { avoid: idle, result: 'found', solution: wins[2] },
    { maxMoves: 15, result: 'found', solution: wins[2] },
  ]);
  expect(solve).not.toHaveBeenCalled();
});

describe('time', () => {
  /** Each search gives the next result, and only a timeout takes any time. */
  function searches(...results) {
    let now = 0;
    const shares = [];
    vi.mocked(solve).mockImplementation((_, { seconds }) => {
      const result = results[shares.push(seconds) - 1];
      if (result === 'timeout') now += seconds;
      return { result, solution: null, shortest: false, states: 1, seconds };
    });
    const needs = [real, idle, { make: 'MIAU IS WIN' }];
    return {
      shares,
      answers: find({ needs }, { seconds: 12, clock: () => now }).map(({ result }) => result),
    };
  }

  test('is shared equally, and running out decides nothing', () => {
    expect(searches('timeout', 'timeout', 'timeout')).toEqual({
      shares: [4, 4, 4],
      answers: ['unknown', 'unknown', 'unknown'],
    });
  });

  test('that is left over goes back to a search that timed out', () => {
    expect(searches('timeout', 'out-of-memory', 'unsolvable', 'unsolvable')).toEqual({
      shares: [4, 4, 8, 8],
      answers: ['none', 'unknown', 'none'],
    });
  });
});
