import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { HERON, imageOf } from '../pack/testing/images.ts';
import { play, sessionOf } from '../play/testing/play.ts';
import { buildScene } from '../scene/scene.ts';
import { Bitmaps } from './bitmaps.ts';
import { glyphBitmap } from './glyph.ts';
import { THEMES } from './theme.ts';

const LETTERS = {
  '255,0,0,255': 'r',
  '0,255,0,255': 'g',
  '0,0,255,255': 'b',
  '255,204,0,255': 'y',
  '0,0,0,0': '.',
};

function spriteAfter(board, entry, moves = '') {
  const { sprites } = buildScene(play(sessionOf(board, { HERON: entry }), moves));
  return sprites.find(({ figure }) => figure.kind === 'glyph');
}

/** Each row of a sprite's bitmap, with a question mark for a colour that the image lacks. */
async function rowsOf({ figure, mirrored }, size = 4) {
  const image = await loadImage(figure.glyph);
  const platform = { createCanvas, glyphImage: () => image };
  const context = glyphBitmap(
    new Bitmaps(platform),
    platform,
    figure,
    mirrored,
    size,
    THEMES.dark,
  ).getContext('2d');
  const span = [...Array(size).keys()];
  return span.map((y) =>
    span.map((x) => LETTERS[context.getImageData(x, y, 1, 1).data.join()] ?? '?').join(''),
  );
}

test.each([4, 23, 50])(
  'an image that faces is mirrored pixel for pixel, and stays crisp at %i pixels',
  async (size) => {
    const after = (moves) =>
      rowsOf(spriteAfter('HERON IS YOU\n. heron .', { image: HERON, faces: 'right' }, moves), size);
    const native = await after('R');
    expect(native.join('')).toMatch(/^r[rgby.]+\.$/);
    expect(await after('L')).toEqual(native.map((row) => Array.from(row).reverse().join('')));
  },
);

test.each([
  ['up', 'rrgb r.gb yy.b y...'],
  ['right', 'yyrr .y.r ..gg .bbb'],
  ['down', '...y b.yy bg.r bgrr'],
  ['left', 'bbb. gg.. r.y. rryy'],
])('an image that points up is rotated to head %s, and has no marker', async (heading, rows) => {
  const board = `HERON IS SHIFT heron:${heading}`;
  const sprite = spriteAfter(board, { image: HERON, points: 'up' });
  expect([(await rowsOf(sprite)).join(' '), sprite.marker]).toEqual([rows, null]);
  expect(spriteAfter(board, { image: HERON }).marker).toBe(heading);
});

test('an image that is not square keeps its shape', async () => {
  expect(await rowsOf(spriteAfter('heron', { image: imageOf('rg') }))).toEqual([
    '....',
    'rrgg',
    'rrgg',
    '....',
  ]);
});

test('a colour word paints an image, and leaves its gaps clear', async () => {
  const rows = await rowsOf(spriteAfter('HERON IS CYAN heron', { image: HERON }));
  expect(rows).toEqual(['????', '?.??', '??.?', '?...']);
});

test('CAT has a coat of its own, and MIAU is the plain artwork', () => {
  const tints = (board) =>
    buildScene(sessionOf(board)).sprites.flatMap(({ figure }) =>
      figure.kind === 'glyph' ? [figure.tint] : [],
    );
  expect(tints('miau cat')).toEqual([null, expect.any(String)]);
  expect(new Set(tints('MIAU AND CAT IS RED miau cat')).size).toBe(1);
});
