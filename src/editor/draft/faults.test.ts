import { expect, test } from 'vitest';
import { openDraft } from '../testing/drafts.ts';
import { describeBreak, describeUnplayable, exportWarnings } from './faults.ts';

test('a broken source is told from one that could not be checked', async () => {
  const broken = await openDraft();
  broken.setSource('\n{');
  await broken.settled();
  expect(describeBreak(broken.lastCheck.value)).toBe('The source has an error. This is the last good board');
  expect(describeUnplayable(broken.lastCheck.value)).toMatch(/^The source has an error, so .*\. Line 2: /);
  const unchecked = await openDraft('', 'test.cjs', () => Promise.reject(new Error('offline')));
  expect(describeBreak(unchecked.lastCheck.value)).toBe('The source could not be checked');
});

test('an export warns of refused text, and of what a check would find under its file name', async () => {
  const draft = await openDraft();
  expect(exportWarnings(draft, 'pond.cjs')).toEqual({ sentences: [], problems: [] });
  draft.typeInto({ field: 'solution', board: 0 }, 'L');
  draft.typeInto({ field: 'title' }, '');
  await draft.settled();
  expect(exportWarnings(draft, 'pond.cjs')).toMatchObject({
    sentences: [
      'Not stored: text in Pack title. The title cannot be empty.',
      'This file plays, but it fails “miau check”.',
    ],
    problems: [{ file: 'pond.cjs' }],
  });
});
