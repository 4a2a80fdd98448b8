import { expect, test } from 'vitest';
import { asideEntry } from '../../../save/aside.ts';
import { importRecords } from '../../../save/import.ts';
import { sample } from '../../../save/testing/samples.ts';
import { shelveMod } from '../../platform/shelf/shelf.ts';
import { MemoryStorage } from '../../platform/storage/testing/memory-storage.ts';
import { describeAside, restoration } from './aside-records.ts';
import { importedText } from './wording.ts';

const { pack } = sample('packs-1');
const ATTEMPT = 'attempts/mod/pond/bank';
const BACKUP = { 'wins/mod/pond/bank': sample('wins-1'), 'packs/pond': sample('packs-1') };

async function importer(storage: MemoryStorage, checks: object = { checkPack: async () => pack }) {
  const { store } = await storage.openTab();
  const into = { read: () => store.snapshot(), write: (records) => store.write(records) };
  return async () => importedText(await importRecords(new Map(Object.entries(BACKUP)), into, checks));
}

test('a backup is stored again after the site’s data was cleared with the tab open', async () => {
  const storage = new MemoryStorage(BACKUP);
  const importBackup = await importer(storage);
  expect(await importBackup()).toMatch('already here');
  storage.records.clear();
  expect(await importBackup()).toBe('Imported 1 win and 1 pack.');
  expect(storage.contents).toEqual(BACKUP);
});

test('every import on full storage says that it was not stored, and the first with room stores it', async () => {
  const storage = new MemoryStorage();
  const importBackup = await importer(storage);
  storage.isFull = true;
  expect(await importBackup()).toMatch('did not store');
  expect(await importBackup()).toMatch('did not store');
  storage.isFull = false;
  expect(await importBackup()).toBe('Imported 1 win and 1 pack.');
  expect(storage.contents).toEqual(BACKUP);
});

test('an import into storage that cannot be read does not claim that all is here', async () => {
  const storage = new MemoryStorage(BACKUP);
  const importBackup = await importer(storage);
  storage.cutConnections();
  storage.isDown = true;
  expect(await importBackup()).toMatch('did not store');
});

test('an exported page imports all but the packs, and says so', async () => {
  const importBackup = await importer(new MemoryStorage(), {});
  expect(await importBackup()).toMatch(/^Imported 1 win\. 1 pack was left in the file/);
});

test.each([
  [ATTEMPT, sample('attempts-1'), 'An attempt of 2 moves at “Bank” in The Pond'],
  ['wins/mod/gone/it', null, 'Wins of “it” in gone'],
  ['packs/pond', sample('packs-1'), 'The pack “The Pond”'],
  ['packs/pond', 7, 'The pack “pond”'],
  ['drafts/x1', { title: 'Mine' }, 'The draft “Mine”'],
  ['settings', '{', 'Settings'],
])('what is set aside from %s is named in words', (key, record, text) => {
  const shelf = [shelveMod(pack, 'pond')];
  expect(describeAside(asideEntry(key, record, 'damaged')[1], shelf)).toBe(text);
});

test('using an attempt makes it the latest, and sets aside what it displaces', () => {
  const ours = { ...sample('attempts-1'), moves: 'U' };
  const [, aside] = asideEntry(ATTEMPT, sample('attempts-1'), 'displaced');
  const time = ours.time + 1;
  expect([...restoration(aside, new Map([[ATTEMPT, ours]]), 0)!]).toEqual([
    asideEntry(ATTEMPT, ours, 'displaced'),
    [ATTEMPT, { ...sample('attempts-1'), time, began: time }],
  ]);
});

test('a draft comes back beside the one in use, and a damaged record cannot be used', () => {
  const writes = restoration(asideEntry('drafts/x1', sample('drafts-1'), 'displaced')[1], new Map(), 0)!;
  expect([...writes]).toEqual([[expect.stringMatching(/^drafts\/\w{8}$/), sample('drafts-1')]]);
  expect(restoration(asideEntry(ATTEMPT, { format: 1 }, 'damaged')[1], new Map(), 0)).toBeUndefined();
});
