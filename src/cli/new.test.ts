import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadPack } from '../pack/load-pack.ts';
import { miau } from './testing/miau.ts';
import { scratch } from './testing/scratch.ts';

test.each([
  ["tom's pond.cjs", 'tom-s-pond', 'Tom s pond'],
  ['猫.JS', 'pack', '猫'],
  ['first.json', 'first', 'First'],
])('the starter %s passes without a warning', async (name, id, title) => {
  const file = scratch({})(name);
  expect((await miau('new', file)).status).toBe(0);
  const { status, out } = await miau('check', file, '--json');
  expect([status, JSON.parse(out)]).toMatchObject([0, { proofs: [{ solution: 'wins' }], problems: [] }]);
  expect(await loadPack(readFileSync(file, 'utf8'), file)).toMatchObject({
    id: expect.stringMatching(`^${id}-[0-9a-f]{8}$`),
    title,
  });
});

test('two starters of one name have different ids', async () => {
  const idOfNew = async (file) => {
    await miau('new', file);
    return (await loadPack(readFileSync(file, 'utf8'), file)).id;
  };
  expect(await idOfNew(scratch({})('my.json'))).not.toBe(await idOfNew(scratch({})('my.json')));
});

test.each([
  ['mine.cjs', 'it exists already'],
  ['nowhere/a.cjs', 'its folder does not exist'],
  ['a.txt', 'ends in .cjs, .js or .json'],
])('%s is refused, and nothing is lost', async (name, message) => {
  const path = scratch({ 'mine.cjs': 'my work' });
  expect(await miau('new', path(name))).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining(message),
  });
  expect(readFileSync(path('mine.cjs'), 'utf8')).toBe('my work');
});
