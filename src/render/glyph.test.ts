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
