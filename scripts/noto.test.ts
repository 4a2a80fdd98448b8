import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { loadBundledPacks } from './bundled-packs.ts';
import { BOARD_SIDE, COVER_SIDE, coverGlyphs } from './emoji-art.ts';
import { lighten, notoArt } from './noto.ts';

const art = notoArt();
const [first, ...others] = coverGlyphs(await loadBundledPacks());
const cases = [
  ...first.map((glyph) => [glyph, BOARD_SIDE] as const),
  ...[...new Set(others.flat())].map((glyph) => [glyph, COVER_SIDE] as const),
];

async function pixelsOf(svg: string, side: number) {
  const context = createCanvas(side, side).getContext('2d');
  context.fillRect(0, 0, side, side);
  context.drawImage(
    await loadImage(Buffer.from(svg.replace(/width="\d+" height="\d+"/, `width="${side}" height="${side}"`))),
    0,
    0,
  );
  return context.getImageData(0, 0, side, side).data;
}

test.each(cases)('%s looks the same when it is lightened for %d pixels', async (glyph, side) => {
  const svg = art.get(glyph)!;
  const [before, after] = [await pixelsOf(svg, side), await pixelsOf(lighten(svg, side), side)];
  const difference = before.reduce((sum, value, at) => sum + Math.abs(value - after[at]), 0) / before.length;
  expect(lighten(svg, side).length).toBeLessThan(svg.length);
  // Out of 255. The browser tests allow 6 between two rasterisers.
  expect(difference).toBeLessThan(4);
});
