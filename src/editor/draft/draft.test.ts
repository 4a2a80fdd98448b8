import { expect, test } from 'vitest';
import { setBoard } from '../../pack/edit/boards.ts';
import { setBoardField } from '../../pack/edit/fields.ts';
import { setNoun } from '../../pack/edit/nouns.ts';
import { addMap, addProof, deleteBoard, moveBoard } from '../../pack/edit/board-lists.ts';
import { loadPack } from '../../pack/load-pack.ts';
import { levelOf } from '../testing/boards.ts';
import { openDraft, readInSandbox } from '../testing/drafts.ts';
import { changedPart } from './changed-part.ts';
import type { Draft, ReadSource } from './draft.ts';
import { blankSource } from './new-sources.ts';

const addLast = (written) => addProof(written, written.pack.proofs.length);

test('an edit shows at once, and reading it again changes no object', async () => {
  const draft = await openDraft();
  expect(draft.edit(addLast)).toBeUndefined();
  const pack = draft.pack.value;
  expect(pack?.proofs.map(({ id }) => id)).toEqual(['proof-1', 'proof-2']);
  await draft.settled();
  expect(draft.pack.value).toBe(pack);
});

test('broken text is kept beside the last good pack, and no edit overwrites it', async () => {
  const draft = await openDraft();
  const pack = draft.pack.value;
  draft.setSource('module.exports = {');
  expect(draft.edit(addLast)).toMatch('still being read');
  await draft.settled();
  expect(draft.broken.value).toBe(true);
  expect(draft.lastCheck.value.problems).toHaveLength(1);
  expect(draft.edit(addLast)).toMatch('has an error');
  expect(draft.source.value).toBe('module.exports = {');
  expect(draft.pack.value).toBe(pack);
  draft.undo();
  expect(draft.broken.value).toBe(false);
  expect(draft.edit(addLast)).toBeUndefined();
});

test('one history holds typing and edits, and a gesture is one step', async () => {
  const source = `\uFEFF${blankSource().replaceAll('\n', '\r\n')}`;
  const draft = await openDraft(source);
  draft.setSource(source.replace('My Pack', 'Typed'));
  await draft.settled();
  draft.typeInto({ field: 'title' }, 'A', 'title');
  draft.typeInto({ field: 'title' }, 'AB', 'title');
  draft.undo();
  expect(draft.pack.value?.title).toBe('Typed');
  draft.undo();
  expect(draft.source.value).toBe(source);
  expect(draft.canUndo.value).toBe(false);
  draft.redo();
  draft.redo();
  expect(draft.pack.value?.title).toBe('AB');
  expect(draft.canRedo.value).toBe(false);
});

test('a Keke set opens as a plain copy', async () => {
  const set = JSON.stringify({ levels: [{ id: 1, ascii: '_____\n_B12_\n_b.f_\n_____', solution: 'RS' }] });
  const draft = await openDraft(set, 'set.json');
  expect(draft.file.value).toBe('set.cjs');
  expect(draft.source.value).toContain('baba  .     flag');
  expect(await loadPack(set, 'set.json')).toMatchObject(draft.pack.value!);
});

test.each([
  [{ field: 'id' }, ['pac', 'p', '']],
  [{ field: 'id' }, ['my', 'my pack']],
  [{ field: 'title', board: 0 }, ['P', '']],
  [{ field: 'solution', board: 0 }, ['R', 'R4', 'R4 Q']],
  [{ field: 'solution', board: 0 }, ['D', 'D 2R']],
] as const)('refused text in %j leaves nothing of its earlier keys', async (place, texts) => {
  const draft = await openDraft();
  const source = draft.source.value;
  for (const text of texts) draft.typeInto(place, text, 'visit');
  expect(draft.source.value).toBe(source);
  expect(draft.refused.value).toMatchObject([{ place, text: texts.at(-1) }]);
  draft.undo();
  expect(draft.refused.value).toEqual([]);
  expect(draft.canUndo.value).toBe(false);
});

test('refused text follows its proof, and goes once the field is set another way', async () => {
  const draft = await openDraft();
  draft.edit(addLast);
  draft.typeInto({ field: 'solution', board: 0 }, 'RQ');
  draft.edit((written) => moveBoard(written, 0, 1));
  draft.typeInto({ field: 'id', board: 1 }, 'renamed');
  await draft.settled();
  expect(draft.refused.value).toMatchObject([{ place: { board: 1 }, text: 'RQ' }]);
  draft.edit((written) => deleteBoard(written, 1));
  expect(draft.refused.value).toEqual([]);
  draft.undo();
  draft.edit((written) => setBoardField(written, 1, 'solution', 'R6'));
  expect(draft.refused.value).toEqual([]);
});

test('a field that was typed in while the source was being read takes the next key', async () => {
  const draft = await openDraft();
  draft.setSource(`${draft.source.value}// Note.`);
  draft.typeInto({ field: 'author' }, 'A', 'visit');
  await draft.settled();
  draft.typeInto({ field: 'author' }, 'An', 'visit');
  expect([draft.pack.value?.author, draft.refused.value]).toEqual(['An', []]);
});

test.each([
  [
    'a board',
    (draft: Draft) => draft.edit((written) => setBoard(written, 2, levelOf('rock'))),
    { panel: 'Board', board: 2 },
  ],
  [
    'a hint',
    (draft: Draft) => draft.edit((written) => setBoardField(written, 1, 'hints', ['Up.'])),
    { panel: 'Proof', board: 1 },
  ],
  [
    'an id',
    (draft: Draft) => draft.edit((written) => setBoardField(written, 1, 'id', 'other')),
    { panel: 'Proof', board: 1 },
  ],
  [
    'a deletion',
    (draft: Draft) => draft.edit((written) => deleteBoard(written, 2)),
    { panel: 'Pack', board: 2 },
  ],
  [
    'a move',
    (draft: Draft) => draft.edit((written) => moveBoard(written, 1, 0)),
    { panel: 'Pack', board: 1 },
  ],
  [
    'a noun',
    (draft: Draft) => draft.edit((written) => setNoun(written, 'FOX', { glyph: '🦊' })),
    { panel: 'Nouns' },
  ],
  ['the author', (draft: Draft) => draft.typeInto({ field: 'author' }, 'A'), { panel: 'Pack' }],
  [
    'refused text',
    (draft: Draft) => draft.typeInto({ field: 'id', board: 2 }, ''),
    { panel: 'Proof', board: 2 },
  ],
  ['a comment', (draft: Draft) => draft.setSource(`${draft.source.value}//`), { panel: 'Source' }],
])('undoing %s leads to where it shows', async (_, edit, part) => {
  const draft = await openDraft();
  draft.edit(addLast);
  draft.edit(addLast);
  edit(draft);
  draft.undo();
  const { from, to } = draft.lastTravel.value!;
  expect(changedPart(from, to, 0)).toEqual(part);
});

test('a map keeps its refused text as proofs come, and undo leads back to it', async () => {
  const draft = await openDraft();
  draft.edit(addMap);
  draft.typeInto({ field: 'clear', board: 1 }, 'many');
  draft.edit(addLast);
  expect(draft.refused.value).toMatchObject([{ place: { field: 'clear', board: 2 } }]);
  draft.edit((written) => setBoard(written, 2, levelOf('@proof-2')));
  const pack = draft.pack.value;
  await draft.settled();
  expect(draft.pack.value).toBe(pack);
  draft.undo();
  const { from, to } = draft.lastTravel.value!;
  expect(changedPart(from, to, 0)).toEqual({ panel: 'Board', board: 2 });
});

const BOARD = `board: ['MIAU IS YOU', 'miau . flag', 'FLAG IS WIN']`;
const packText = (proofs: string): string =>
  `module.exports = { id: 'p', title: 'P', proofs: [\n${proofs}\n] };`;

test('the error that stops loading is named, and not a stale solution above it', async () => {
  const draft = await openDraft(
    packText(`{ id: 'a', title: 'A', ${BOARD}, solution: 'L' },\n{ id: 'b', title: 'B', board: 'WINQ' }`),
  );
  expect(draft.lastCheck.value.problems.map(({ line }) => line)).toEqual([2, 3]);
  expect(draft.lastCheck.value.blocker).toMatchObject({ line: 3, message: expect.stringContaining('WINQ') });
});

test.each([
  ['a key written twice', `{ id: 'a', title: 'A', ${BOARD}, id: 'b' }`, /twice/],
  ['a function', `{ id: 'a', title: 'A', ${BOARD}, onTurn() {} }`, /function/],
])('a source with %s shows its board and the error, and takes no edit', async (_, proof, message) => {
  const draft = await openDraft(packText(proof));
  expect(draft.pack.value?.proofs).toHaveLength(1);
  expect(draft.lastCheck.value.blocker?.message).toMatch(message);
  expect(draft.makePlain()).toMatch('has an error');
  expect(draft.source.value).toBe(packText(proof));
});

test('text typed while the source is being read is stored once it has been', async () => {
  const draft = await openDraft();
  draft.setSource(`${draft.source.value}// a note\n`);
  const visit = {};
  draft.typeInto({ field: 'author' }, 'M', visit);
  draft.typeInto({ field: 'author' }, 'Me', visit);
  const step = draft.step.value;
  await expect.poll(() => draft.pack.value?.author, { timeout: 20_000 }).toBe('Me');
  expect(draft.refused.value).toEqual([]);
  expect(draft.step.value).toBe(step);
  draft.undo();
  expect(draft.source.value).toContain('// a note');
  expect(draft.pack.value?.author).toBeUndefined();
});

test('a reader that failed is tried again', async () => {
  let isOnline = false;
  const flaky: ReadSource = (...input) =>
    isOnline ? readInSandbox(...input) : Promise.reject(new Error('offline'));
  const draft = await openDraft(blankSource(), 'test.cjs', flaky);
  expect(draft.edit(addLast)).toBe('The source could not be checked.');
  isOnline = true;
  await draft.recheck();
  expect(draft.lastCheck.value.hasFailed).toBe(false);
  expect(draft.edit(addLast)).toBeUndefined();
});
