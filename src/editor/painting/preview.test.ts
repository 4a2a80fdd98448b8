import { expect, test } from 'vitest';
import { openPainting } from '../testing/paintings.ts';
import { Preview } from './preview.ts';

test('the rules follow a stroke in progress, and a board that has not changed is not read again', () => {
  const { painting, edits } = openPainting('. IS PUSH');
  const preview = new Preview(painting);
  expect(preview.frame()).toBe(preview.frame());
  painting.take({ name: 'ROCK', type: 'word' });
  painting.begin();
  preview.frame();
  expect(preview.rules.value.map(({ text }) => text)).toEqual(['ROCK IS PUSH']);
  expect(edits).toEqual([]);
});

test('what FOLLOW turns on loading is shown and stored as it was painted', () => {
  const { painting, edits, drag } = openPainting('. ROCK FOLLOW KEY / key rock:up . rock');
  const { sprites } = new Preview(painting).frame().scene;
  expect(sprites.flatMap(({ x, marker }) => (marker ? `${x} ${marker}` : [])).sort()).toEqual([
    '1 up',
    '3 right',
  ]);
  drag(0, 0);
  expect(edits).toEqual(['wall ROCK FOLLOW KEY / key rock:up . rock']);
});
