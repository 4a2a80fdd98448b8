import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createSimulation, loadPack } from '../src/index.ts';

const files = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.cjs'));
const sourceOf = (file) => readFileSync(`${import.meta.dirname}/${file}`, 'utf8');
const packs = await Promise.all(files.map((file) => loadPack(sourceOf(file), file)));

describe.each(packs)('$title', (pack) => {
  test.each(pack.proofs)('$id is won on the last move of its solution', ({ id, solution }) => {
    const simulation = createSimulation(pack, id);
    for (const move of solution) {
      expect(simulation.status).toBe('playing');
      simulation.step(move);
    }
    expect(simulation.status).toBe('won');
  });
});

test('Core leaves the cat to the built-in palette, and the other packs repeat it', () => {
  const repeating = files.filter((file) => sourceOf(file).includes("MIAU: '🐈'"));
  expect(repeating).toEqual(['basic.cjs', 'fenn.cjs', 'word-lab.cjs']);
  expect(sourceOf('core.cjs')).not.toContain('MIAU:');
});
