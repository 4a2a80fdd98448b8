import { expect, test } from 'vitest';
import { Simulation } from '../engine/index.ts';
import { levelOf } from '../engine/testing/game.ts';
import { parseMoves } from '../pack/moves.ts';
import { missedNeeds, solutionFailure } from '../pack/solution.ts';
import { muchShorterThan } from './loopholes.ts';
import { findShortcuts } from './shortcuts.ts';
import { solve } from './solve.ts';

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
  expect(findShortcuts(new Simulation(level), { needs: idle }, { wins }).states).toBe(0);
});

test.each(['flag is win', '  Flag\tis  WIN ', 'flag is not not win'])(
  'reads the need %j as a pack does',
  (make) => {
    expect(find({ needs: [{ make }] })).toEqual([{ avoid: real, result: 'none', solution: null }]);
    expect(solve(new Simulation(level), { avoid: { make } }).result).toBe('unsolvable');
  },
);

test.each([
  [{ make: 'FLAG IS WNI' }, 'has the unknown word WNI'],
  [{ make: 'FLAG IS WIN AND YOU' }, 'is not exactly one rule'],
  [{ break: 'FLAG IS' }, 'is not exactly one rule'],
  [{ break: '' }, 'is not exactly one rule'],
  [{ ...real, ...idle }, 'A need is { make: RULE } or { break: RULE }'],
  ['FLAG IS WIN', 'A need is { make: RULE } or { break: RULE }'],
])('refuses the need %j, which every win would seem to dodge', (need, message) => {
  expect(() => find({ needs: [need] })).toThrow(message);
  expect(() => solve(new Simulation(level), { avoid: need })).toThrow(message);
});
