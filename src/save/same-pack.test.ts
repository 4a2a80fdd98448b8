import { describe, expect, test } from 'vitest';
import { loadPack } from '../pack/load-pack.ts';
import { makeInstalledPack } from './make-installed-pack.ts';
import { mergeRecords } from './merge.ts';
import { areVersions, nameForNew, playedBoards, rivalOf, underName } from './same-pack.ts';
import { kekeFileOf, packFileOf } from './testing/packs.ts';
import { makeWins } from './win.ts';

const STARTER = 'miau flag .';
const mine = await packFileOf([STARTER, 'miau . .', '. miau .']);
const edited = await packFileOf([STARTER, 'miau . .', '. . miau']);
const friends = await packFileOf([STARTER, 'miau rock .', 'rock miau .']);
const keke = await kekeFileOf('bf', 'br');
const { family: _, ...plain } = keke.pack;
const releasedKeke = makeInstalledPack({ ...keke, pack: { ...plain, id: 'levels' } });

const wonIn = ({ pack }, name: string) => ({
  [`wins/mod/${name}/${pack.proofs[1].id}`]: makeWins(pack.proofs[1], ['R'], 1),
});
const installed = (file, name: string) => ({ [`packs/${name}`]: file, ...wonIn(file, name) });
const mapOf = (records: object) => new Map(Object.entries(records));

test('versions of a pack are told from different packs', async () => {
  expect([edited, friends].map((other) => areVersions(mine, other))).toEqual([true, false]);
  const fresh = (row: string) => packFileOf([row], { id: 'my-pack-0123abcd' });
  expect(areVersions(await fresh('miau . .'), await fresh('. miau .'))).toBe(true);
  const named = (row: string, author?: string) => packFileOf([row], { title: 'The Pond', author });
  expect(areVersions(await named('miau . .'), await named('. miau .'))).toBe(true);
  expect(areVersions(await named('miau . .', 'A'), await named('. miau .', 'B'))).toBe(false);
});

test('a pack that is added again finds its wins, and another with its id does not', () => {
  const played = playedBoards(mapOf({ ...wonIn(mine, 'my-pack'), ...wonIn(keke, 'levels') }));
  expect([mine, edited, friends, keke].map((file) => nameForNew(file, played, () => false))).toEqual([
    'my-pack',
    'my-pack',
    'my-pack.2',
    'levels',
  ]);
});

test('a file clashes with its own older version, and a Keke set with no stranger', async () => {
  const packs = mapOf({ 'my-pack': friends, 'my-pack.2': mine, levels: releasedKeke });
  const files = [edited, keke, await kekeFileOf('fb', 'rb')];
  expect(files.map((file) => rivalOf(file, packs))).toEqual(['my-pack.2', 'levels', undefined]);
});

describe('importing', () => {
  /** The records afterwards. A second import must change nothing. */
  async function merge(ours: object, theirs: object, checks: object = { checkPack: loadPack }) {
    const after = new Map([...mapOf(ours), ...(await mergeRecords(mapOf(ours), mapOf(theirs), checks))]);
    expect(await mergeRecords(after, mapOf(theirs), checks)).toEqual(new Map());
    return Object.fromEntries(after);
  }
  const both = { ...installed(mine, 'my-pack'), ...installed(friends, 'my-pack.2') };

  test('keeps a different pack with the same id, with its own wins', async () => {
    expect(await merge(installed(mine, 'my-pack'), installed(friends, 'my-pack'))).toEqual(both);
  });

  test('restores packs that were kept side by side, even two versions', async () => {
    const three = { ...both, ...installed(edited, 'my-pack.3') };
    expect(await merge({}, three)).toEqual(three);
    expect(await merge(installed(mine, 'my-pack'), three)).toEqual(three);
  });

  test('matches packs that another browser added in the other order', async () => {
    const theirs = { ...installed(friends, 'my-pack'), ...installed(mine, 'my-pack.2') };
    expect(await merge({ 'packs/my-pack': mine, 'packs/my-pack.2': friends }, theirs)).toEqual(both);
  });

  test('gives a pack none of the wins that a removed one left', async () => {
    const left = wonIn(mine, 'my-pack');
    expect(await merge(left, installed(friends, 'my-pack'))).toEqual({
      ...left,
      ...installed(friends, 'my-pack.2'),
    });
  });

  test('keeps the wins of a friend’s exported page apart', async () => {
    const ours = installed(mine, 'my-pack');
    expect(await merge(ours, wonIn(friends, 'my-pack'))).toEqual({ ...ours, ...wonIn(friends, 'my-pack.2') });
  });

  test('into an exported page takes the progress, and gives its pack only its own', async () => {
    expect(await merge({}, installed(mine, 'my-pack'), { builtIn: mine })).toEqual(wonIn(mine, 'my-pack'));
    expect(await merge({}, installed(friends, 'my-pack'), { builtIn: mine })).toEqual(
      wonIn(friends, 'my-pack.2'),
    );
  });

  test('leaves a Keke set the id that it was added under', async () => {
    const updated = makeInstalledPack(underName(keke.pack.id, await kekeFileOf('bw', 'rb')));
    const backup = { ...installed(releasedKeke, 'levels'), ...installed(updated, keke.pack.id) };
    expect(await merge({}, backup)).toEqual(backup);
  });

  test('finds a Keke set that is here under its longer id', async () => {
    const { id } = keke.pack;
    expect(await merge({ [`packs/${id}`]: keke }, installed(releasedKeke, 'levels'))).toEqual(
      installed(keke, id),
    );
  });
});
