import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { setBoardField } from '../../pack/edit/fields.ts';
import { setNoun } from '../../pack/edit/nouns.ts';
import { MAX_PACK_BYTES } from '../../pack/limits.ts';
import { loadPack } from '../../pack/load-pack.ts';
import { mappedPack } from '../../pack/testing/mapped-pack.ts';
import { asFirstFound } from '../../pack/world/world.ts';
import { solutionFailure } from '../../pack/solution.ts';
import { openDraft } from '../testing/drafts.ts';
import { blankSource, copyOfFile, sourceOfFile, sourceOfPack, sourceOfProof } from './new-sources.ts';

test('a copy of a proof has the nouns that its board and needs use', async () => {
  const draft = await openDraft();
  for (const [name, glyph] of Object.entries({ FOX: '🦊', DUCK: '🦆', MIAU: '🐯' }))
    draft.edit((written) => setNoun(written, name, { glyph }));
  draft.edit((written) => setBoardField(written, 0, 'needs', [{ make: 'FOX IS WIN' }]));
  const pack = draft.pack.value!;
  const copy = await loadPack(sourceOfProof(pack, pack.proofs[0]), 'copy.cjs');
  expect([copy.palette.FOX, copy.palette.DUCK, copy.palette.MIAU]).toEqual([
    { glyph: '🦊' },
    undefined,
    { glyph: '🐯' },
  ]);
  expect(copy.proofs[0].level.pieces).toEqual(pack.proofs[0].level.pieces);
});

test('new packs and copies each get an id of their own', async () => {
  const draft = await openDraft();
  const pack = draft.pack.value!;
  const original = { source: `// Kept.\n${draft.source.value}`, file: 'p.cjs', pack };
  const copies = [copyOfFile(original).source, copyOfFile(original).source];
  const ofProof = [sourceOfProof(pack, pack.proofs[0]), sourceOfProof(pack, pack.proofs[0])];
  const ids = new Set([pack.id]);
  for (const source of [blankSource(), ...copies, ...ofProof]) ids.add((await loadPack(source, 'p.cjs')).id);
  expect(ids.size).toBe(6);
  expect(copies[0]).toMatch(/^\/\/ Kept/);
});

test('a file keeps its BOM, and one that is too large or not UTF-8 is refused', async () => {
  expect(await sourceOfFile(new Blob(['\uFEFFa\r\n']))).toBe('\uFEFFa\r\n');
  await expect(sourceOfFile(new Blob([Uint8Array.of(0xff, 0xfe)]))).rejects.toThrow('not UTF-8');
  await expect(sourceOfFile(new Blob([new Uint8Array(MAX_PACK_BYTES + 1)]))).rejects.toThrow('at most');
});

test.each([
  ['sees its surroundings', 'MIAU IS YOU . . / LEVEL NEAR KEY IS WIN / miau'],
  ['holds icons', 'MIAU IS SELECT AND YOU / FLAG IS WIN / @a:open+miau ~line:open+flag @b:hidden @top'],
])('a copy of a proof that %s loads, and is won the same way', async (_, board) => {
  const pack = mappedPack({ top: '@it+cursor key' }, { it: board, a: 'miau' });
  const proof = asFirstFound(pack, 'it')!;
  const copy = await loadPack(sourceOfProof(pack, proof), 'copy.cjs');
  expect(solutionFailure(proof.level, ['R'])).toBeFalsy();
  expect(solutionFailure(asFirstFound(copy, 'it')!.level, ['R'])).toBeFalsy();
});

test('a copy of a pack has its maps', async () => {
  const pack = mappedPack({
    top: { board: '@a+cursor @side', clear: 0 },
    side: { board: '@b', parent: 'top' },
  });
  expect(await loadPack(sourceOfPack(pack), 'copy.cjs')).toEqual({
    ...pack,
    id: expect.stringMatching(/^test-/),
  });
});

test('a copy of a bundled pack is that pack but for its id', async () => {
  const pack = await loadPack(await readFile('packs/fenn.cjs', 'utf8'), 'fenn.cjs');
  expect({ ...(await loadPack(sourceOfPack(pack), 'copy.cjs')), id: pack.id }).toEqual(pack);
});
