import { expect, test } from 'vitest';
import { asideEntry } from '../../../save/aside.ts';
import { FORMATS, type Kind } from '../../../save/formats.ts';
import { sample } from '../../../save/testing/samples.ts';
import { wouldPrompt } from './browser.ts';
import { MemoryStorage } from './testing/memory-storage.ts';

const KINDS = Object.keys(FORMATS) as Kind[];
const wins = (moves: string) => ({ format: 1 as const, best: [{ board: '1', moves }] });

test.each(KINDS)('a record of %s is stored and removed across cut connections, unnoticed', async (kind) => {
  const storage = new MemoryStorage();
  const { store, notices } = await storage.openTab();
  storage.cutConnections();
  expect(await store.collection(kind).put('a', sample(`${kind}-1`))).toBe(true);
  expect(storage.contents).toEqual({ [`${kind}/a`]: sample(`${kind}-1`) });
  storage.cutConnections();
  expect(await store.collection(kind).remove('a')).toBe(true);
  expect([storage.records.size, notices.size]).toEqual([0, 0]);
});

test('a second try does not store an older value over a newer one', async () => {
  const storage = new MemoryStorage();
  const drafts = (await storage.openTab()).store.collection('drafts');
  storage.cutConnections();
  await Promise.all(['a', 'ab', 'abc'].map((source) => drafts.put('it', { ...sample('drafts-1'), source })));
  expect(storage.contents).toMatchObject({ 'drafts/it': { source: 'abc' } });
});

test('a win made while storage is down is stored later, with no other win', async () => {
  const storage = new MemoryStorage();
  const { store, notices, timers } = await storage.openTab();
  const collection = store.collection('wins');
  storage.cutConnections();
  storage.isDown = true;
  expect(await collection.put('a', wins('R'))).toBe(false);
  expect([[...notices], [...collection.refused.value]]).toEqual([['failure'], ['a']]);
  timers.pop()!();
  await expect.poll(() => timers.length).toBe(1);
  storage.isDown = false;
  timers.pop()!();
  await expect.poll(() => storage.contents).toEqual({ 'wins/a': wins('R') });
  expect([notices.size, collection.refused.value.size]).toEqual([0, 0]);
});

test('stored wins show once a failed first read succeeds, joined with those made meanwhile', async () => {
  const storage = new MemoryStorage({ 'wins/a': wins('R'), 'wins/b': wins('L') });
  storage.isDown = true;
  const { store, notices, timers } = await storage.openTab();
  expect(store.loaded.value).toBe(true);
  await store.collection('wins').put('a', wins('RLR'));
  storage.isDown = false;
  timers.pop()!();
  await expect.poll(() => notices.size).toBe(0);
  expect(Object.fromEntries(store.collection('wins').byName.value)).toEqual({ a: wins('R'), b: wins('L') });
});

test('a pack that was hidden by a failed read is set aside rather than replaced', async () => {
  const [hidden, added] = [sample('packs-1'), { ...sample('packs-1'), source: 'other' }];
  const storage = new MemoryStorage({ 'packs/pond': hidden });
  storage.isDown = true;
  const { store } = await storage.openTab();
  await store.collection('packs').put('pond', added);
  storage.isDown = false;
  await store.recover();
  expect(storage.records).toEqual(
    new Map([['packs/pond', added], asideEntry('packs/pond', hidden, 'displaced')]),
  );
});

test('another tab’s win shows even if it could not be read at first', async () => {
  const storage = new MemoryStorage();
  const { store } = await storage.openTab();
  storage.records.set('wins/a', wins('R'));
  storage.cutConnections();
  storage.isDown = true;
  await store.refresh('wins/a');
  storage.isDown = false;
  await store.recover();
  expect(store.collection('wins').byName.value.get('a')).toEqual(wins('R'));
});

test('on a full disk a damaged record stays where it is, and the others show', async () => {
  const records = { 'wins/a': { format: 1, best: 7 }, 'wins/b': wins('L') };
  const storage = new MemoryStorage(records);
  storage.isFull = true;
  const { store, timers } = await storage.openTab();
  expect([...store.collection('wins').byName.value.keys()]).toEqual(['b']);
  expect([store.collection('aside').byName.value.size, timers.length]).toEqual([0, 0]);
  expect(storage.contents).toEqual(records);
});

test('what is put after a removal is not joined with what was removed', async () => {
  const storage = new MemoryStorage({ 'wins/a': wins('R') });
  const collection = (await storage.openTab()).store.collection('wins');
  await Promise.all([collection.remove('a'), collection.put('a', wins('RLR'))]);
  expect(storage.contents).toEqual({ 'wins/a': wins('RLR') });
});

test.each([
  ['Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0', true],
  ['Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0', true],
  [
    'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Safari/537.36',
    false,
  ],
  ['Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) FxiOS/140.0 Safari/605.1.15', false],
])('asking for persistence in %s prompts: %s', (userAgent, prompts) => {
  expect(wouldPrompt(userAgent)).toBe(prompts);
});
