import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { wordInfo } from '../engine/index.ts';
import { Bitmaps } from './bitmaps.ts';
import { glyphBitmap } from './glyph.ts';
import { THEMES } from './theme.ts';

test('BLUE turns yellow artwork blue, and keeps its outline', () => {
  const art = createCanvas(8, 8);
  Object.assign(art.getContext('2d'), { fillStyle: '#ffcc00' }).fillRect(0, 0, 4, 8);
  const platform = { createCanvas, glyphImage: () => art };
  const figure = { kind: 'glyph', glyph: '🔑', floor: false, tint: wordInfo('BLUE').color };
  const context = glyphBitmap(new Bitmaps(platform), platform, figure, false, 8, THEMES.dark).getContext(
    '2d',
  );
  const [red, , blue] = context.getImageData(1, 4, 1, 1).data;
  expect(blue - red).toBeGreaterThan(80);
  expect(context.getImageData(6, 4, 1, 1).data[3]).toBe(0);
});

test.each([
  ['🐇', 'light', true],
  ['🐇', 'dark', false],
  ['🔑', 'light', false],
])('%s in the %s theme has a rim: %s', (glyph, theme, hasRim) => {
  const art = createCanvas(40, 40);
  Object.assign(art.getContext('2d'), { fillStyle: '#ffffff' }).fillRect(0, 0, 40, 40);
  const platform = { createCanvas, glyphImage: () => art };
  const figure = { kind: 'glyph', glyph, floor: false, tint: null };
  const bitmap = glyphBitmap(new Bitmaps(platform), platform, figure, false, 40, THEMES[theme]);
  expect(bitmap.getContext('2d').getImageData(0, 20, 1, 1).data[0] < 200).toBe(hasRim);
});
