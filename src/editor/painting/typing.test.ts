import { expect, test } from 'vitest';
import { openPainting } from '../testing/paintings.ts';

test('a sentence is an edit from its first word, follows the cursor, and stays when the tool changes', () => {
  const { painting, edits } = openPainting('key . . .');
  painting.use('type');
  painting.typing.setSentence('rock');
  painting.typing.setSentence('rock is push');
  painting.moveTo({ x: 1, y: 0 });
  painting.use('pen');
  painting.moveTo({ x: 0, y: 0 });
  expect(edits).toEqual(['ROCK . . .', 'ROCK IS PUSH .', 'key ROCK IS PUSH']);
  expect(painting.typing.textIn('sentence')).toBeUndefined();
});

test('a sentence with an unknown word says so and stays in its field, and can be given up', () => {
  const { painting, edits } = openPainting('key . .');
  painting.use('type');
  painting.typing.setSentence('rock is pus');
  painting.typing.placeSentence();
  expect(painting.board.notice.value).toMatch(/Not placed/);
  expect(painting.typing.textIn('sentence')).toBe('rock is pus');
  painting.typing.cancel();
  expect(edits.at(-1)).toBe('key . .');
});

test('a typed size cuts off only what the whole number does, and nothing if it is refused', () => {
  const { painting, edits } = openPainting('rock key');
  for (const text of ['1', '10', '10000']) painting.typing.setSize('width', text);
  expect(edits).toEqual(['rock', 'rock key . . . . . . . .', 'rock key']);
  expect(painting.board.notice.value).toMatch(/Not done/);
  for (const text of ['0', '-3']) painting.typing.setSize('width', text);
  expect(edits).toHaveLength(3);
});

test('a word that was not placed is still named when the tool changes', () => {
  const { painting } = openPainting('. . .');
  painting.use('type');
  painting.typing.setSentence('rock is psuh');
  painting.use('pen');
  expect(painting.board.notice.value).toMatch(/Not placed.*PSUH/);
});
