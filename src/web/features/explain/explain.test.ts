import { expect, test } from 'vitest';
import { play } from '../../../play/testing/play.ts';
import { startExample } from '../glossary/examples.ts';
import { readCell, readOverview } from './cells.ts';
import { Narrator } from './narrator.ts';

const start = (board) => startExample({ rows: `MIAU IS YOU / ${board}`.split(' / '), moves: [] });

function after(board, moves) {
  const narrator = new Narrator(start(board));
  play(narrator.session, moves);
  return narrator;
}

test.each([
  ['miau grass', 'R', 'Row 2, column 2, on grass.'],
  ['miau', 'W', 'Nothing moved.'],
  ['miau', 'L', 'Blocked by the edge.'],
  ['WALL IS STOP / miau wall', 'R', 'Blocked by wall: WALL IS STOP.'],
  ['BOX IS PULL / miau box', 'R', 'Blocked by box: BOX IS PULL.'],
  ['EMPTY IS STOP / miau', 'R', 'Blocked by empty: EMPTY IS STOP.'],
  ['NOT MIAU IS STOP / miau WIN wall', 'R', 'Word WIN is blocked by wall: NOT MIAU IS STOP.'],
  ['. miau WIN', 'R', 'Word WIN is blocked by the edge.'],
  ['miau ROCK . IS WIN', 'R', 'Row 2, column 2. Pushed word ROCK. Made: ROCK IS WIN.'],
  ['miau ROCK . IS WIN', 'RZ', 'Undone. Broken: ROCK IS WIN. You are miau, row 2, column 1.'],
  [
    'miau ROCK . IS KEY / rock',
    'R',
    'Row 2, column 2. Pushed word ROCK. Made: ROCK IS KEY. Turned into key.',
  ],
  ['WATER IS SINK / miau water', 'R', 'Miau and water sank: WATER IS SINK.'],
  ['SKULL IS DEFEAT / FIRE IS DEFEAT / miau fire', 'R', 'Miau fell to DEFEAT: FIRE IS DEFEAT.'],
  ['MIAU IS MELT / LAVA IS HOT / miau lava', 'R', 'Miau melted: LAVA IS HOT.'],
  ['MIAU EAT KEY / miau key', 'R', 'Row 3, column 2. Key got eaten: MIAU EAT KEY.'],
])('%s, after %s', (board, moves, speech) => {
  expect(after(board, moves).speech.value.text).toBe(speech);
});

test('a cell names only the sentences that hold for what is in it', () => {
  const session = start('ROCK ON ICE IS WIN / ROCK IS NOT PUSH / ice+rock rock');
  expect(readCell(session, { x: 0, y: 3 })).toBe(
    'Rock is WIN, and is not PUSH, by ROCK ON ICE IS WIN and ROCK IS NOT PUSH. Ice has no rule. Row 4, column 1.',
  );
  expect(readCell(session, { x: 1, y: 3 })).toBe('Rock is not PUSH, by ROCK IS NOT PUSH. Row 4, column 2.');
  expect(readCell(session, { x: 2, y: 3 })).toBe('Empty. Row 4, column 3.');
  expect(readCell(session, { x: 2, y: 0 })).toBe(
    'Word YOU: Moves when you do. Part of MIAU IS YOU. Row 1, column 3.',
  );
});

test.each([
  ['WIN', 'Word WIN: Wins the proof when YOU touches it.'],
  ['NOT', 'Word NOT: Negates the noun, property or condition after it.'],
  ['ROCK', 'Word ROCK: Every rock on the board.'],
  ['ROCK+WIN', 'Word WIN: Wins the proof when YOU touches it. Word ROCK: Every rock on the board.'],
  ['[Q]', 'Letter Q: Spells a word with the letters in line with it.'],
  ['STOP / TEXT IS FLOAT', 'Word STOP: Blocks the way. This tile is PUSH and FLOAT, by TEXT IS FLOAT.'],
])('the tile in %s says what it means', (board, meaning) => {
  expect(readCell(start(board), { x: 0, y: 1 })).toBe(`${meaning} Row 2, column 1.`);
});

test('the overview counts what is there', () => {
  expect(readOverview(start('miau rock rock WIN'))).toBe(
    '2 by 4, rows by columns. Objects: miau, rock times 2. Loose words: WIN. You are miau, row 2, column 1.',
  );
});

test('a reason shows once, and again only for a player who insists', () => {
  const shown = (moves) => after('WALL IS STOP / . miau wall', moves).reason.value?.rule;
  expect(['R', 'RL', 'RLRR', 'RLRRR'].map(shown)).toEqual([
    'WALL IS STOP',
    undefined,
    undefined,
    'WALL IS STOP',
  ]);
});

test('the cursor spends no turn, and stops once at scenery', () => {
  const narrator = after('wall wall wall wall wall / wall wall wall wall wall / . miau . . flag', '');
  const visit = (action) => (narrator.perform(action), Object.values(narrator.cursor.value).join());
  expect(['look', 'D', 'L', 'reset', 'undo', 'undo', 'redo', 'redo', 'redo', 'redo'].map(visit)).toEqual([
    '1,3',
    '1,3',
    '0,3',
    '1,3',
    '1,2',
    '2,0',
    '1,2',
    '1,3',
    '4,3',
    '0,0',
  ]);
  expect(narrator.session.turn).toBe(0);
  expect([narrator.perform('leave'), narrator.perform('R')]).toEqual([true, false]);
});
