import { expect, test } from 'vitest';
import { loadPack } from '../pack/load-pack.ts';
import { mappedPack } from '../pack/testing/mapped-pack.ts';
import { formatBackup, parseBackup } from './backup.ts';
import { unfoldPack } from './folded-pack.ts';
import { installedPackFormat } from './installed-pack.ts';
import { foldPack } from './make-installed-pack.ts';
import { mergeRecords } from './merge.ts';
import { packFileOf } from './testing/packs.ts';
import { sample } from './testing/samples.ts';

const board = Array(100).fill('ice+rock:up WAXY '.repeat(40));
const large = await packFileOf([], {
  words: { WAXY: { meaning: 'Slides.', rules: ['THIS IS PUSH'] } },
  proofs: [{ id: 'field', title: 'Field', board }],
});

test('folding keeps icons, paths, headings and the order of stacks', () => {
  const pack = mappedPack(
    { map: 'MIAU IS SELECT / @a:label=A+miau ~line:wins=1 @b:hidden' },
    { b: 'MIAU IS YOU / ice+miau:left [A] rock+ice' },
  );
  expect(unfoldPack(foldPack(pack))).toEqual(pack);
});

test('a large pack is stored folded, and opens as it was checked', async () => {
  const stored = structuredClone(large);
  expect(Object.keys(stored)).toEqual(['format', 'file', 'source', 'folded', 'checksum']);
  expect(installedPackFormat.parse(stored).pack).toEqual(await loadPack(large.source, large.file));
  expect(installedPackFormat.parse({ ...stored, folded: { ...stored.folded, id: 'other' } })).toBeNull();
});

test('a folded pack comes back from a backup, once', async () => {
  const backup = parseBackup(formatBackup(new Map([['packs/my-pack', large]])));
  const restored = await mergeRecords(new Map(), backup, { checkPack: loadPack });
  expect([...restored]).toEqual([['packs/my-pack', large]]);
  expect((await mergeRecords(restored, backup, { checkPack: loadPack })).size).toBe(0);
});

test('the sample of a folded pack has the boards of the plain one', () => {
  expect(installedPackFormat.parse(sample('packs-2')).pack).toEqual(sample('packs-1').pack);
});
