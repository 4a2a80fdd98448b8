import { expect, test } from 'vitest';
import { mappedData } from '../pack/testing/mapped-pack.ts';
import { miau } from './testing/miau.ts';
import { scratch } from './testing/scratch.ts';

const fileOf = (board) =>
  scratch({ 'pack.json': JSON.stringify(mappedData({ map: `MIAU IS SELECT / ${board}` })) })('pack.json');

test('check lists maps, and a warning does not fail it', async () => {
  const { status, out } = await miau('check', fileOf('@a+miau . @b'), '--json');
  expect([status, JSON.parse(out)]).toMatchObject([
    0,
    { maps: [{ id: 'map' }], problems: [{ code: 'never-reached', severity: 'warning' }] },
  ]);
});

test('run walks a map as it is after some wins', async () => {
  const walk = (...more) =>
    miau('run', fileOf('@a+miau ~line @b'), '--proof', 'map', '--moves', 'RRW', ...more);
  expect((await walk()).out).toMatch(/^@a:open\+miau \. +@b$[^]*^Enters: a$/m);
  expect((await walk('--won', 'a')).out).toMatch(/^@a:won +~line:open .*miau.*$[^]*^Enters: b$/m);
  expect(await walk('--won', 'z')).toMatchObject({ status: 2, err: expect.stringContaining('no proof "z"') });
});

test('run walks a map as it is after a level has been changed', async () => {
  const changing = { board: 'MIAU IS YOU / miau . . / LEVEL . . / . IS ROCK', discoveries: [{ moves: 'D' }] };
  const data = mappedData({ map: 'MIAU IS SELECT / miau @a:open @b:open' }, { a: changing });
  const file = scratch({ 'pack.json': JSON.stringify(data) })('pack.json');
  const after = (id) => miau('run', file, '--proof', 'map', '--after', id);
  expect((await after('a')).out).toMatch(/^\. +rock@a:won\+miau +@b:won$/m);
  expect(await after('b')).toMatchObject({ status: 2, err: expect.stringContaining('discovery of "b"') });
});

test.each(['--won', '--after'])('solve refuses %s without a board to use it on', async (option) => {
  const file = scratch({ 'pack.json': JSON.stringify(mappedData({ map: 'cursor+@a' })) })('pack.json');
  expect(await miau('solve', file, option, 'a')).toMatchObject({
    status: 2,
    err: expect.stringContaining('--proof'),
  });
});
