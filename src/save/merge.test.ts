import { expect, test } from 'vitest';
import { asideEntry } from './aside.ts';
import { parseBackup } from './backup.ts';
import { makeInstalledPack } from './make-installed-pack.ts';
import { mergeRecords } from './merge.ts';
import { sample, sampleText } from './testing/samples.ts';

const installed = sample('packs-1');
const checkPack = async (source) => (source.includes('module.exports') ? installed.pack : null);
const wins = (...best) => ({ format: 1, best: best.map(([board, moves]) => ({ board, moves })) });

/** What is in use and what is set aside after an import. A second import must change nothing. */
async function merge(ours: object, theirs: object) {
  const [before, incoming] = [ours, theirs].map((records) => new Map(Object.entries(records)));
  const after = new Map([...before, ...(await mergeRecords(before, incoming, { checkPack }))]);
  expect(await mergeRecords(after, incoming, { checkPack })).toEqual(new Map());
  const entries = [...after];
  return {
    used: Object.fromEntries(entries.filter(([key]) => !key.startsWith('aside/'))),
    aside: entries
      .filter(([key]) => key.startsWith('aside/'))
      .map(([, { reason, key, record }]) => [reason, key, record]),
  };
}

test('a backup merged into nothing is restored whole', async () => {
  const records = parseBackup(sampleText('backup-1'));
  const restored = await mergeRecords(new Map(), records, { checkPack });
  expect(Object.fromEntries(restored)).toMatchObject(Object.fromEntries(records));
  expect(restored.size).toBe(records.size);
});

test('wins add up, with the shortest for each board', async () => {
  const ours = { 'wins/a': wins(['1', 'RRR'], ['2', 'L']), 'wins/b': wins(['1', 'U']) };
  const theirs = { 'wins/a': wins(['1', 'RR'], ['2', 'LL'], ['3', 'D']), 'wins/c': wins(['1', 'W']) };
  expect(await merge(ours, theirs)).toEqual({
    used: { ...ours, ...theirs, 'wins/a': wins(['1', 'RR'], ['2', 'L'], ['3', 'D']) },
    aside: [],
  });
});

test('a later, shorter attempt and a skip displace no attempt, on whichever side it was', async () => {
  const real = sample('attempts-1');
  const { format: _, ...earlier } = real;
  const [short, skip] = ['U', ''].map((moves) => ({ ...real, moves, time: real.time + 1 }));
  for (const [other, kept] of [
    [skip, real],
    [short, { ...short, earlier: [earlier] }],
  ]) {
    const expected = { used: { 'attempts/a': kept }, aside: [] };
    expect(await merge({ 'attempts/a': real }, { 'attempts/a': other })).toEqual(expected);
    expect(await merge({ 'attempts/a': other }, { 'attempts/a': real })).toEqual(expected);
  }
});

test('an attempt that gives way to a later, longer one is set aside, on whichever side it was', async () => {
  const early = sample('attempts-1');
  const late = { ...early, moves: 'UUU', time: early.time + 1 };
  const expected = { used: { 'attempts/a': late }, aside: [['displaced', 'attempts/a', early]] };
  expect(await merge({ 'attempts/a': early }, { 'attempts/a': late })).toEqual(expected);
  expect(await merge({ 'attempts/a': late }, { 'attempts/a': early })).toEqual(expected);
});

test('an installed pack stays, and another version of it is set aside', async () => {
  const other = { ...installed, source: `${installed.source}// edited` };
  expect(await merge({ 'packs/pond': installed }, { 'packs/pond': other })).toEqual({
    used: { 'packs/pond': installed },
    aside: [['displaced', 'packs/pond', other]],
  });
});

test('a pack comes from its source, whatever cache the file claims', async () => {
  const forged = makeInstalledPack({ ...installed, pack: { ...installed.pack, proofs: [] } });
  const expected = { used: { 'packs/pond': installed }, aside: [] };
  expect(await merge({}, { 'packs/pond': forged })).toEqual(expected);
  expect(await merge({}, Object.fromEntries([asideEntry('packs/pond', forged, 'newer')]))).toEqual(expected);
});

test('chosen settings stay, and the others come from the backup', async () => {
  const ours = { format: 1, theme: 'system', motion: 'system', markYouHeading: false };
  const theirs = sample('settings-1-music');
  expect(await merge({ settings: ours }, { settings: theirs })).toEqual({
    used: { settings: { ...theirs, theme: 'system' } },
    aside: [['displaced', 'settings', theirs]],
  });
});

test.each([
  ['damaged', 'wins/a', { format: 1, best: 7 }],
  ['newer', 'wins/a', { format: 3 }],
  ['newer', 'medals/a', { format: 1 }],
  ['damaged', '__proto__', 'x'],
  ['damaged', 'packs/pond', { ...installed, source: 'broken' }],
  ['damaged', 'packs/other-id', installed],
])('a %s record under %s is set aside, and the rest is imported', async (reason, key, record) => {
  const [ours, good] = [{ 'wins/a': wins(['1', 'R']) }, { 'wins/b': wins(['1', 'L']) }];
  expect(await merge(ours, { [key]: record, ...good })).toEqual({
    used: { ...ours, ...good },
    aside: [[reason, key, record]],
  });
});
