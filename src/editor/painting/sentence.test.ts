import { expect, test } from 'vitest';
import { levelOf, packWith, rowsOf } from '../testing/boards.ts';
import { write } from './sentence.ts';

const pack = packWith('.');
const origin = { x: 0, y: 0 };

test('a sentence runs across or down, in any case, and the board grows for it', () => {
  expect(rowsOf(write(levelOf('tile wall'), ' Rock is  PUSH', origin, false, pack).level)).toBe(
    'tile+ROCK IS PUSH',
  );
  expect(rowsOf(write(levelOf('.'), 'rock is', origin, true, pack).level)).toBe('ROCK / IS');
});

test('letters, gaps, emoji and stacks can be typed', () => {
  const { level } = write(levelOf('. key'), 'w . 🪨 IS+HAS', origin, false, pack);
  expect(rowsOf(level)).toBe('[W] key rock IS+HAS');
});

test('an unknown word is named', () => {
  expect(write(levelOf('.'), 'rock is pusj', origin, false, pack).fault).toMatch(/PUSJ.*PUSH/);
});

test.each([
  ['rock is 3d and you2', 'ROCK IS 3D AND YOU2'],
  ['rock play c#5 and bflat', 'ROCK PLAY [C] [SHARP] [5] AND [B] [FLAT]'],
  ['rock play f sharp 4', 'ROCK PLAY [F] [SHARP] [4]'],
])('%s is laid as %s', (text, row) => {
  expect(rowsOf(write(levelOf('.'), text, origin, false, pack).level)).toBe(row);
});
