import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { parseMoves } from '../../pack/moves.ts';
import { Crew } from '../../solver/lanes/crew.ts';
import { shortcutsToSeek } from '../../solver/loopholes.ts';
import { localThread } from '../../solver/testing/local-thread.ts';
import { packWith } from '../testing/boards.ts';
import { findingsOf, storedFinding } from './findings.ts';
import { ProofSearch } from './search.ts';

const [plain] = packWith('MIAU IS YOU ./FLAG IS WIN ./flag . . miau/ROCK IS . PUSH').proofs;

/** `lines` gets the verdict and the most pressing other finding, after each answer. */
function searchOf(proof, threads = [localThread(), localThread()]) {
  const solver = {
    shortcutsToSeek: async (level, intent) => shortcutsToSeek(new Simulation(level), intent),
    crew: (start, asked) => new Crew(start, asked, threads),
  };
  const [lines, shown] = [[], []];
  const search = new ProofSearch(solver, proof, (answers) => {
    const { verdict, mostPressing } = findingsOf(proof, answers, storedFinding(proof));
    lines.push([verdict.text, mostPressing.text]);
    shown.push(answers);
  });
  return { search, lines, shown };
}

async function told(proof, threads) {
  const { search, lines } = searchOf(proof, threads);
  await search.start();
  return lines.at(-1);
}

test('a shortcut outranks the solution that takes it', async () => {
  expect(await told({ ...plain, needs: [{ break: 'FLAG IS WIN' }], solution: parseMoves('LLL') })).toEqual([
    'Solvable in 3 moves',
    'Shortcut: a win in 3 moves does not break FLAG IS WIN',
  ]);
});

test('a board with no win is said to have none', async () => {
  const [hopeless] = packWith('MIAU IS YOU/miau . flag').proofs;
  expect(await told(hopeless)).toEqual(['Unsolvable', 'No solution is stored']);
});

test('a solver that fails is said to have failed', async () => {
  const failing = { ...localThread(), run: () => Promise.reject(new Error('offline')) };
  expect(await told(plain, [failing])).toEqual(['The solver could not run', 'No solution is stored']);
});

test('a stopped search goes on from where it was', async () => {
  const [proof] = packWith(
    'MIAU IS YOU . . ./FLAG IS . . . ./. . . . . ./. . ROCK . WIN ./. . . . . ./miau . . . . flag',
  ).proofs;
  const thread = localThread(64, 0.02);
  const run = async (stint) => {
    if (thread.stints.length === 0) queueMicrotask(() => search.stop());
    return thread.run({ ...stint, seconds: thread.stints.length === 0 ? 0 : stint.seconds });
  };
  const { search, lines, shown } = searchOf(proof, [{ ...thread, run }]);
  await search.start();
  expect([lines.at(-1)[0], shown.at(-1).paused]).toEqual(['Unknown: stopped', 'stopped']);
  await search.goOn();
  expect(lines.at(-1)[0]).toMatch(/^Solvable in \d+ moves/);
  expect(thread.stints.length).toBeGreaterThan(1);
  expect(thread.stints.filter(({ opening }) => opening)).toHaveLength(1);
});
