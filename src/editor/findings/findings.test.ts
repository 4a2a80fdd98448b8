import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { parseMoves } from '../../pack/moves.ts';
import type { Proof } from '../../pack/types.ts';
import { findShortcuts, solve, type Verdict } from '../../solver/index.ts';
import { packWith } from '../testing/boards.ts';
import { findingsOf, storableWin, storedFinding } from './findings.ts';
import { searchProof, type SolverCalls } from './search.ts';

const [plain] = packWith('MIAU IS YOU ./FLAG IS WIN ./flag . . miau/ROCK IS . PUSH').proofs;
const proof: Proof = { ...plain, needs: [{ break: 'FLAG IS WIN' }] };
const walk = parseMoves('LLL');
const answers = { verdict: { solution: walk } as Partial<Verdict> as Verdict };

test('a win that misses a need is not offered as the solution', () => {
  expect(storableWin(plain, answers)).toEqual(walk);
  expect(storableWin(proof, answers)).toBeUndefined();
});

test('a stored solution that misses a need is a fault', () => {
  expect(storedFinding({ ...proof, solution: walk })).toMatchObject({
    tone: 'bad',
    text: 'The stored solution misses the need to break FLAG IS WIN',
  });
});

const solver: SolverCalls = {
  solve: async (level, seconds, shortest) => solve(new Simulation(level), { seconds, shortest }),
  findShortcuts: async (level, intent, wins, seconds) =>
    findShortcuts(new Simulation(level), intent, { seconds, wins }).shortcuts,
};

/** The verdict and the most pressing other finding, after each answer. */
async function told(asked: Proof, calls = solver) {
  const lines: string[][] = [];
  await searchProof(calls, asked, (latest) => {
    const { verdict, mostPressing } = findingsOf(asked, latest, storedFinding(asked));
    lines.push([verdict.text, mostPressing.text]);
  });
  return lines;
}

test('the verdict comes before the shortcuts, and a shortcut outranks the solution that takes it', async () => {
  const lines = await told({ ...proof, solution: walk });
  expect(lines[0][1]).toMatch('The stored solution misses');
  expect(lines.at(-1)).toEqual([
    'Solvable in 3 moves',
    'Shortcut: a win in 3 moves does not break FLAG IS WIN',
  ]);
});

test('a board with no win is searched no further', async () => {
  const [hopeless] = packWith('MIAU IS YOU/miau . flag').proofs;
  expect(await told(hopeless)).toEqual([['Unsolvable', 'No solution is stored']]);
});

test('a solver that fails is said to have failed', async () => {
  const failing = { ...solver, solve: () => Promise.reject(new Error('offline')) };
  expect(await told(proof, failing)).toEqual([['The solver could not run', 'No solution is stored']]);
});
