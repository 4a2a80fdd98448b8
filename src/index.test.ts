import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSimulation, findShortcuts, formatBoard, loadPack, solve, solveInParallel } from './index.ts';

test('the example pack of the manual is won through the library', async () => {
  const manual = readFileSync(new URL('../docs/packs.md', import.meta.url), 'utf8');
  const pack = await loadPack(/```js\r?\n([^]*?)```/.exec(manual)[1], 'pond.cjs');
  const simulation = createSimulation(pack, 'lunch');
  for (const move of pack.proofs[0].solution) simulation.step(move);
  expect(simulation.status).toBe('won');
  simulation.reset();
  expect(simulation.status).toBe('playing');
  expect(() => createSimulation(pack, 'tea')).toThrow('the pack "pond" has no proof "tea"');
});

test('the library gives a board as text', async () => {
  const board = ['ROCK IS MOVE', 'rock:down . [A]', 'miau:up . .'];
  const proofs = [{ id: 'p', title: 'P', board }];
  const simulation = createSimulation(
    await loadPack(JSON.stringify({ id: 'a', title: 'A', proofs }), 'a.json'),
    'p',
  );
  simulation.step('W');
  expect(formatBoard(simulation).split('\n')).toEqual([
    'ROCK           IS MOVE',
    '.              .  [A]',
    'rock:down+miau .  .',
  ]);
});

test('the library solves a proof, here and on threads, and finds its shortcuts', async () => {
  const proof = {
    id: 'p',
    title: 'P',
    board: ['MIAU IS YOU', 'FLAG IS WIN', 'miau . flag'],
    solution: 'W6 RR',
  };
  const pack = await loadPack(JSON.stringify({ id: 'a', title: 'A', proofs: [proof] }), 'a.json');
  const start = createSimulation(pack, 'p');
  expect(solve(start)).toMatchObject({ result: 'solved', solution: ['R', 'R'] });
  expect(findShortcuts(start, pack.proofs[0]).shortcuts).toEqual([
    { maxMoves: 2, result: 'found', solution: ['R', 'R'] },
  ]);
  start.step('R');
  expect(await solveInParallel(start)).toMatchObject({ result: 'solved', solution: ['R'] });
});
