import { afterEach, expect, test } from 'vitest';
import { loadPack, type PackError } from '../../pack/load-pack.ts';
import { blankSource, Draft, sourceOfProof, type ReadSource } from './draft.ts';

const read: ReadSource = (source, file) =>
  loadPack(source, file).then(
    (pack) => ({ pack, problems: [] }),
    (error: PackError) => ({ problems: error.problems }),
  );

let draft: Draft;
afterEach(() => draft.dispose());

async function open(source = blankSource(), file = 'test.cjs') {
  draft = new Draft(source, file, { read });
  await draft.settled();
}

test('an edit shows at once, and reading it again changes no object', async () => {
  await open();
  expect(draft.addProof()).toBeUndefined();
  const pack = draft.pack.value;
  expect(pack?.proofs.map(({ id }) => id)).toEqual(['proof-1', 'proof-2']);
  await draft.settled();
  expect(draft.pack.value).toBe(pack);
});

test('broken text is kept beside the last good pack, and no edit overwrites it', async () => {
  await open();
  const pack = draft.pack.value;
  draft.setSource('module.exports = {');
  expect(draft.addProof()).toMatch('still being read');
  await draft.settled();
  expect(draft.broken.value).toBe(true);
  expect(draft.problems.value).toHaveLength(1);
  expect(draft.addProof()).toMatch('has an error');
  expect(draft.source.value).toBe('module.exports = {');
  expect(draft.pack.value).toBe(pack);
  draft.undo();
  expect(draft.broken.value).toBe(false);
  expect(draft.addProof()).toBeUndefined();
});

test('one history holds typing and edits, and a gesture is one step', async () => {
  const source = `\uFEFF${blankSource().replaceAll('\n', '\r\n')}`;
  await open(source);
  draft.setSource(source.replace('My Pack', 'Typed'));
  await draft.settled();
  draft.setPackField('title', 'A', 'title');
  draft.setPackField('title', 'AB', 'title');
  draft.undo();
  expect(draft.pack.value?.title).toBe('Typed');
  draft.undo();
  expect(draft.source.value).toBe(source);
  expect(draft.undo()).toBe('There is nothing to undo.');
  draft.redo();
  draft.redo();
  expect(draft.pack.value?.title).toBe('AB');
  expect(draft.canRedo.value).toBe(false);
});

test('a Keke set opens as a plain copy', async () => {
  const set = JSON.stringify({ levels: [{ id: 1, ascii: '_____\n_B12_\n_b.f_\n_____', solution: 'RS' }] });
  await open(set, 'set.json');
  expect(draft.file.value).toBe('set.cjs');
  expect(draft.source.value).toContain('baba  .     flag');
  expect(draft.pack.value).toEqual(await loadPack(set, 'set.json'));
});

test('a copy of a proof has the nouns that its board and needs use', async () => {
  await open();
  for (const [name, glyph] of Object.entries({ FOX: '🦊', DUCK: '🦆', MIAU: '🐯' }))
    draft.setNoun(name, { glyph });
  draft.setProofField(0, 'needs', [{ make: 'FOX IS WIN' }]);
  const pack = draft.pack.value!;
  const copy = await loadPack(sourceOfProof(pack, pack.proofs[0]), 'copy.cjs');
  expect([copy.palette.FOX, copy.palette.DUCK, copy.palette.MIAU]).toEqual([
    { glyph: '🦊' },
    undefined,
    { glyph: '🐯' },
  ]);
  expect(copy.proofs[0].level.pieces).toEqual(pack.proofs[0].level.pieces);
});
