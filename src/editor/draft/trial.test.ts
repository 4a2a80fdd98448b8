import { expect, test } from 'vitest';
import { setBoard } from '../../pack/edit/boards.ts';
import { addProof } from '../../pack/edit/board-lists.ts';
import { levelOf } from '../testing/boards.ts';
import { openDraft } from '../testing/drafts.ts';
import { storeSolution, trialOf } from './trial.ts';

test('a win is stored in the proof that was played, and only while its board is the same', async () => {
  const draft = await openDraft();
  const { proof } = trialOf(draft, 0)!;
  draft.edit((written) => addProof(written, 0));
  expect(storeSolution(draft, proof, ['U'])).toBeUndefined();
  draft.edit((written) => setBoard(written, 1, levelOf('rock')));
  expect(storeSolution(draft, proof, ['D'])).toMatch('not stored');
  expect(draft.pack.value?.proofs[1].solution).toEqual(['U']);
});

test('a broken source has no trial, though its last good board is on show', async () => {
  const draft = await openDraft();
  draft.setSource('{');
  await draft.settled();
  expect(trialOf(draft, 0)).toBeUndefined();
});
