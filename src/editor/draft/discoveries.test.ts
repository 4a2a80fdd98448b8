import { expect, test } from 'vitest';
import { boardAt } from '../../pack/edit/board-index.ts';
import { addMap, addProof, deleteBoard, duplicateBoard, moveBoard } from '../../pack/edit/board-lists.ts';
import { setBoard } from '../../pack/edit/boards.ts';
import { setBoardField } from '../../pack/edit/fields.ts';
import { setNoun } from '../../pack/edit/nouns.ts';
import { plainSource } from '../../pack/edit/plain.ts';
import type { WrittenPack } from '../../pack/edit/written-pack.ts';
import { mappedPack } from '../../pack/testing/mapped-pack.ts';
import { asFirstFound } from '../../pack/world/world.ts';
import { discoveryFindings } from '../findings/discovery-findings.ts';
import { openDraft } from '../testing/drafts.ts';
import type { Draft } from './draft.ts';
import { sourceOfPack, sourceOfProof } from './new-sources.ts';

const PACK = mappedPack(
  {
    top: {
      board: 'MIAU IS SELECT . / ROCK IS MOVE . / @a+miau . . @b:open',
      discoveries: [{ after: ['a'], moves: 'RRW' }, { moves: 'W' }],
    },
  },
  {
    a: {
      board: 'MIAU IS YOU / KEY IS BONUS / miau key . / LEVEL . . / . IS ROCK',
      discoveries: [{ moves: 'R' }, { moves: 'D' }, { after: ['a'], moves: 'R' }],
    },
  },
);
const SOURCE = plainSource(PACK, 'test.cjs');
const [A, TOP] = [0, 2];
const ALL_WELL = {
  a: ['Discovery 1 collects a bonus', 'Discovery 2 changes the level', 'Discovery 3 collects a bonus'],
  top: ['Discovery 1 goes in by an icon', 'Discovery 2 goes in by an icon'],
};

/** What the bar says of a board's discoveries, once the source has been read again. */
async function said(draft: Draft, id: string): Promise<string[]> {
  await draft.settled();
  expect(draft.broken.value).toBe(false);
  const pack = draft.pack.value!;
  return discoveryFindings(pack, asFirstFound(pack, id)!).map(({ text }) => text);
}

function paint(written: WrittenPack, index: number, name: string, x: number, y: number): WrittenPack {
  const { level } = boardAt(written.pack, index);
  const pieces = [...level.pieces, { name, type: 'word', heading: 'right', x, y } as const];
  return setBoard(written, index, { ...level, pieces });
}

test('discoveries outlast edits of every kind, a plain copy and a copy of the pack', async () => {
  const draft = await openDraft(SOURCE);
  const edits: ((written: WrittenPack) => WrittenPack)[] = [
    (written) => paint(written, A, 'WIN', 2, 3),
    (written) => paint(written, TOP, 'WIN', 3, 0),
    (written) => setBoardField(written, A, 'hints', ['Look down.']),
    (written) => setNoun(written, 'FOX', { glyph: '🦊' }),
    (written) => duplicateBoard(written, A),
    (written) => deleteBoard(written, A + 1),
    (written) => addProof(written, 0),
    (written) => moveBoard(written, 1, 2),
    addMap,
  ];
  expect(edits.map((edit) => draft.edit(edit)).filter(Boolean)).toEqual([]);
  expect({ a: await said(draft, 'a'), top: await said(draft, 'top') }).toEqual(ALL_WELL);
  draft.makePlain();
  for (const each of [draft, await openDraft(sourceOfPack(draft.pack.value!))])
    expect({ a: await said(each, 'a'), top: await said(each, 'top') }).toEqual(ALL_WELL);
});

test('they follow an id that is typed through nothing and through another board’s id', async () => {
  const draft = await openDraft(SOURCE);
  for (const text of ['', 'b', 'ba', 'bat']) draft.typeInto({ field: 'id', board: A }, text, 'visit');
  expect({ a: await said(draft, 'bat'), top: await said(draft, 'top') }).toEqual(ALL_WELL);
  draft.undo();
  expect(draft.source.value).toBe(SOURCE);
});

test('one that an edit spoils is kept and named', async () => {
  const draft = await openDraft(SOURCE);
  draft.edit((written) => paint(written, A, 'WIN', 0, 4));
  expect(await said(draft, 'a')).toContain('Discovery 2 finds nothing on its last move');
  draft.edit((written) => deleteBoard(written, A));
  expect(await said(draft, 'top')).toContain('Discovery 1 comes after "a", which no discovery changes');
});

test('only one that comes after nothing can be watched', () => {
  expect(discoveryFindings(PACK, PACK.maps![0]).map(({ moves }) => moves)).toEqual([null, ['W']]);
});

test.each([
  ['a', ALL_WELL.a.slice(0, 2)],
  ['top', []],
])('a copy of %s alone has those that need no other board', async (id, kept) => {
  const copy = await openDraft(sourceOfProof(PACK, asFirstFound(PACK, id)!));
  expect(await said(copy, id)).toEqual(kept);
});
