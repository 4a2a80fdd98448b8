import { expect, test } from 'vitest';
import { Simulation } from '../engine/index.ts';
import { mappedPack } from '../pack/testing/mapped-pack.ts';
import { asFirstFound } from '../pack/world/world.ts';
import { findsFormat } from './finds.ts';
import { readLink, writeLink } from './link.ts';
import { mergeRecords } from './merge.ts';
import { sample } from './testing/samples.ts';

const KEY = 'finds/mod/pond/lunch';
const found = sample('finds-1');
const turnedBack = { format: 1, board: 'other', became: { things: null, time: found.became.time + 1 } };

test.each([{ format: 2 }, { bonus: 1 }, { became: { things: ['ROCK'], time: 1 } }, { board: null }])(
  '%j is not read',
  (change) => {
    expect(findsFormat.parse({ ...found, ...change })).toBeNull();
  },
);

test.each([
  [found, turnedBack],
  [turnedBack, found],
])('a backup keeps the bonus and the later change, whichever side has them', async (ours, theirs) => {
  const merged = await mergeRecords(new Map([[KEY, ours]]), new Map([[KEY, theirs]]), {});
  expect([...merged]).toEqual([[KEY, expect.objectContaining({ bonus: true, became: turnedBack.became })]]);
  expect((await mergeRecords(merged, new Map([[KEY, theirs]]), {})).size).toBe(0);
});

test.each(['@a:open key', 'key @a:open:left', '@a:open:down / key'])(
  'a link carries what lies around the icon in %s',
  (around) => {
    const pack = mappedPack({ map: around }, { a: 'LEVEL FACING KEY IS ROCK' });
    const shared = new Simulation(readLink(writeLink(pack, asFirstFound(pack, 'a'))).proof.level);
    shared.step('W');
    expect(shared.status).toBe('transformed');
  },
);

test('a link to a proof with icons plays as the proof does', () => {
  const pack = mappedPack({ map: '@a:open' }, { a: 'MIAU IS SELECT / miau @b:open @c ~line' });
  const shared = new Simulation(readLink(writeLink(pack, asFirstFound(pack, 'a'))).proof.level);
  for (const move of 'RRR') shared.step(move);
  expect(shared.entities().find(({ name, word }) => name === 'MIAU' && !word).x).toBe(1);
});
