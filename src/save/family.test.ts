import { expect, test } from 'vitest';
import { loadPack } from '../pack/load-pack.ts';
import { makeAttempt } from './attempt.ts';
import { progressId } from './family.ts';
import { makeInstalledPack } from './installed-pack.ts';
import { mergeRecords } from './merge.ts';
import { makeWins } from './win.ts';

const setOf = (...rows) =>
  loadPack(
    JSON.stringify({ levels: rows.map((row, id) => ({ id, ascii: `____\n_${row}_\n____` })) }),
    'levels.json',
  );

test('progress under the plain id of a Keke set counts for the same board, and for no other', async () => {
  const [mine, theirs] = [await setOf('bf', 'br'), await setOf('fb', 'rb')];
  const wins = new Map([['mod/levels/0', makeWins(mine.proofs[0], ['R'])]]);
  const attempts = new Map([['mod/levels/1', makeAttempt(mine.proofs[1], ['R'], 0)]]);
  const ids = (pack) => pack.proofs.map((proof) => progressId(pack, proof, wins, attempts));
  expect(ids(mine)).toEqual(['levels', 'levels']);
  expect(ids(theirs)).toEqual([theirs.id, theirs.id]);
});

test('a win outlasts an edit of another level', async () => {
  const [before, after] = [await setOf('bf', 'br'), await setOf('bf', 'bw')];
  const wins = new Map([[`mod/${before.id}/0`, makeWins(before.proofs[0], ['R'])]]);
  expect(progressId(after, after.proofs[0], wins, new Map())).toBe(before.id);
});

test('a set that was added under its plain id comes out of a backup with it', async () => {
  const read = await setOf('bf');
  const { family, ...plain } = read;
  const added = makeInstalledPack({ file: 'levels.json', source: '', pack: { ...plain, id: family } });
  const backup = new Map([['packs/levels', added]]);
  expect(await mergeRecords(new Map(), backup, async () => read)).toEqual(backup);
});
