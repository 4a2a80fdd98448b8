import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { randomLevels, randomMaps } from '../../engine/testing/random-levels.ts';
import { wins } from '../replay.ts';
import { Search } from '../search.ts';

const LOOKS_AT_THE_CLOCK = 6;

/** Adds a row in which KEY IS WIN stands, or is one push from it, and a key. */
function withGoal(level, isApart) {
  const y = level.height;
  const pieces = [
    { name: 'KEY', type: 'word', x: 0, y },
    { name: 'IS', type: 'word', x: 1, y },
    { name: 'WIN', type: 'word', x: isApart ? 3 : 2, y },
    { name: 'KEY', type: 'object', x: 4, y: y - 3 },
  ].map((piece) => ({ ...piece, heading: 'right' }));
  return { ...level, height: y + 1, pieces: [...level.pieces, ...pieces] };
}

const levels = fc
  .tuple(
    fc.oneof({ weight: 5, arbitrary: randomLevels({ sentences: 3 }) }, randomMaps({ sentences: 2 })),
    fc.boolean(),
  )
  .map(([level, isApart]) => withGoal(level, isApart));
const limits = fc.oneof(
  fc.constant({}),
  fc.record({ avoid: fc.constantFrom({ make: 'KEY IS WIN' }, { break: 'KEY IS WIN' }) }),
  fc.record({ maxMoves: fc.nat(12) }),
);

test('on random boards, a helping lane pauses on time, proves nothing, and gives only wins within its limits', () => {
  let won = 0;
  fc.assert(
    fc.property(levels, limits, fc.integer({ min: 1, max: 4 }), (level, { avoid, maxMoves }, lane) => {
      const start = new Simulation(level);
      fc.pre(start.status === 'playing');
      let now = 0;
      const clock = () => {
        if (now > 100 * LOOKS_AT_THE_CLOCK) throw new Error('It does not pause.');
        return now++;
      };
      const search = new Search(start, { lane, avoid, maxMoves, clock, megabytes: 1 });
      search.run(LOOKS_AT_THE_CLOCK);
      const { result, solution, shortest } = search.run(LOOKS_AT_THE_CLOCK);

      expect([result, shortest]).toEqual([solution ? 'solved' : 'timeout', false]);
      if (!solution) return;
      won++;
      expect(wins(start, solution, avoid)).toBe(true);
      expect(solution.length).toBeLessThanOrEqual(maxMoves ?? Infinity);
    }),
    { seed: 1, numRuns: 28 },
  );
  expect(won).toBeGreaterThan(5);
});
