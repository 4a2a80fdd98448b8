import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from '../engine/index.ts';
import { randomLevels, randomMaps, WORDS_IN_PLAY } from '../engine/testing/random-levels.ts';
import { wins } from './replay.ts';
import { solve } from './solve.ts';
import { breadthFirst } from './testing/breadth-first.ts';

/** Random boards seldom have a goal, so these are given one. */
function levelsWithGoals(options, boards = randomLevels) {
  const levels = boards({ rows: 2, pieces: 6, columns: 4, ...options });
  return fc.tuple(levels, fc.constantFrom('ROCK', 'KEY', 'BOX'), fc.nat(3)).map(([level, goal, x]) => ({
    ...level,
    height: level.height + 1,
    pieces: [
      ...[goal, 'IS', 'WIN'].map((name, at) => ({ name, type: 'word', x: at, y: 0, heading: 'right' })),
      ...level.pieces.map((piece) => ({ ...piece, y: piece.y + 1 })),
      { name: goal, type: 'object', x, y: level.height - 1 - (x % 2), heading: 'down' },
    ],
  }));
}

/** Where chance or history keeps positions from repeating, the two are compared as deep as the plain search got. */
function expectAgreement(level, tally) {
  const { shortest, depth } = breadthFirst(level, 250);
  const verdictWithin = (maxMoves) => solve(new Simulation(level), { seconds: 50, shortest: true, maxMoves });
  const verdict = verdictWithin(shortest === null && depth < Infinity ? depth : undefined);
  expect([verdict.result, verdict.solution?.length ?? null, verdict.shortest]).toEqual(
    shortest === null ? ['unsolvable', null, false] : ['solved', shortest, true],
  );
  tally[verdict.result]++;
  if (shortest === null) return;
  expect(wins(new Simulation(level), verdict.solution)).toBe(true);
  expect(verdictWithin(shortest - 1).result).toBe('unsolvable');
}

test.each([
  ['mixes of words', randomLevels, 120, 20],
  ['maps', randomMaps, 60, 5],
])(
  'its claims agree with breadth-first search on random %s',
  (_, boards, numRuns, least) => {
    const tally = { solved: 0, unsolvable: 0 };
    fc.assert(
      fc.property(levelsWithGoals({ sentences: 3 }, boards), (level) => expectAgreement(level, tally)),
      { seed: 4, numRuns },
    );
    expect(Math.min(tally.solved, tally.unsolvable)).toBeGreaterThan(least);
  },
  60_000,
);

test.each(WORDS_IN_PLAY)(
  'and with %s in force',
  (word) => {
    const tally = { solved: 0, unsolvable: 0 };
    const options = { seed: WORDS_IN_PLAY.indexOf(word), numRuns: 3 };
    fc.assert(
      fc.property(levelsWithGoals({ sentences: 0, word }), (level) => expectAgreement(level, tally)),
      options,
    );
  },
  60_000,
);
