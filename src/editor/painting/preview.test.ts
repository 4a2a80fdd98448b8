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
