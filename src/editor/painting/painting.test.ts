import { expect, test } from 'vitest';
import { levelOf } from '../testing/boards.ts';
import { openPainting } from '../testing/paintings.ts';

test('a stroke is one edit, and one that changes nothing is none', () => {
  const { edits, drag } = openPainting('. . . .');
  drag(0, 2);
  drag(2, 1);
  expect(edits).toEqual(['wall wall wall .']);
});

test('a moved selection uncovers what it passed, and stops at the edge', () => {
  const { painting, edits, drag } = openPainting('rock key . .');
  painting.use('select');
  drag(0, 0);
  drag(0, 1);
  drag(1, 9);
  expect(edits).toEqual(['. rock . .', '. key . rock']);
});

test('a read-only board says so and stays', () => {
  const { painting, edits, drag } = openPainting('rock .', true);
  drag(0, 1);
  painting.resize('left', 1);
  expect(edits).toEqual([]);
  expect(painting.board.notice.value).toMatch(/cannot be painted/);
});

test('a moved selection turns, copies and erases without touching what it covers', () => {
  const { painting, edits, drag } = openPainting('rock . key flag . .');
  painting.use('select');
  drag(0, 1);
  drag(0, 2);
  painting.turn();
  expect(edits.at(-1)).toBe('. . rock:down flag . .');
  drag(2, 4);
  expect(edits.at(-1)).toBe('. . key flag rock:down .');
  drag(4, 2);
  painting.cut();
  expect(edits.at(-1)).toBe('. . key flag . .');
  expect(painting.clipboard.value?.pieces).toHaveLength(1);
});

test('a paste goes as near as fits, and refuses a noun that the palette lacks', () => {
  const { painting, edits } = openPainting('rock key .');
  painting.select({ x: 0, y: 0, width: 2, height: 1 });
  painting.copy();
  painting.select(undefined);
  painting.moveTo({ x: 2, y: 0 });
  painting.paste();
  expect(painting.selected.value).toEqual({ x: 1, y: 0, width: 2, height: 1 });
  const clip = painting.clipboard.value!;
  painting.clipboard.value = { ...clip, pieces: [{ ...clip.pieces[0], name: 'GNU' }] };
  painting.paste();
  expect(painting.board.notice.value).toBe('Not pasted: this pack has no object "GNU".');
  expect(edits).toEqual(['rock rock key']);
});

test('a board that changes from outside drops the selection, and keeps the cursor on it', () => {
  const { painting, drag, showLevel } = openPainting('rock . .');
  painting.use('select');
  drag(0, 2);
  showLevel(levelOf('key'));
  expect([painting.selected.value, painting.board.cursor.value]).toEqual([undefined, { x: 0, y: 0 }]);
});

test('a heading stays with the kind of piece that was turned', () => {
  const { painting, edits, drag } = openPainting('. .');
  painting.take({ name: 'ROCK', type: 'object' });
  painting.turn();
  painting.take({ name: 'ROCK', type: 'object' });
  drag(0, 0);
  painting.take({ name: 'WALL', type: 'object' });
  drag(1, 1);
  expect(edits.at(-1)).toBe('rock:down wall');
});
