import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSimulation, findShortcuts, loadPack, solve } from './index.ts';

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

test('the library solves a proof and finds its shortcuts', async () => {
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
});
