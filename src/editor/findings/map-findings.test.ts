import { expect, test } from 'vitest';
import { mappedData, mappedPack } from '../../pack/testing/mapped-pack.ts';
import { openDraft } from '../testing/drafts.ts';
import { mapFindings, mapWarnings, warningsOn } from './map-findings.ts';

test('a warning shows on its board and cell, and a proof out of reach also on the map that could mend it', async () => {
  const data = mappedData({ top: '@a+cursor ~line:wins=5 @b' }, { lost: 'miau' });
  const draft = await openDraft(JSON.stringify(data), 'test.json');
  const pack = draft.pack.value!;
  const warnings = mapWarnings(pack, draft.lastCheck.value.problems);
  expect(warningsOn(pack, 'a', warnings)).toEqual([]);
  expect(warningsOn(pack, 'b', warnings)).toEqual([
    { board: 'b', text: 'No play can reach "b": no icon of it ever opens' },
  ]);
  expect(warningsOn(pack, 'top', warnings)).toMatchObject([
    { cell: { x: 1, y: 0 }, text: expect.stringMatching(/^Column 2, row 1: this gate never opens/) },
    { board: 'b', cell: { x: 2, y: 0 } },
    { board: 'lost' },
  ]);
});

test.each([
  ['@a+cursor @b @side', undefined, 'Leads to 2 proofs and 1 map', 'Cleared by 2 wins'],
  ['@a @side', undefined, 'Leads to 1 proof and 1 map', 'Nothing is SELECT, so the map has no cursor'],
  ['@a+cursor', 3, 'Leads to 1 proof', 'It takes 3 wins to clear, and has 1 proof'],
  ['cursor', undefined, 'This map has no icons yet', 'No count of wins clears it'],
])('the map %s is summed up', (board, clear, ...texts) => {
  const pack = mappedPack({ top: { board, clear }, side: '@a' });
  const { verdict, detail } = mapFindings(pack, pack.maps![0]);
  expect([verdict.text, detail.text]).toEqual(texts);
});
