import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { play, sessionOf } from '../play/testing/play.ts';
import { stillFrame } from '../scene/still-frame.ts';
import { buildScene } from '../scene/scene.ts';
import { ORNAMENTS } from './ornaments.ts';
import { Painter } from './painter.ts';
import { fitView } from './view.ts';

const SIZE = 240;

GlobalFonts.registerFromPath(
  'node_modules/@fontsource/fredoka/files/fredoka-latin-600-normal.woff2',
  'Fredoka',
);

/** Artwork with a pure green nose on the left and a pure blue tail. */
const ART = createCanvas(64, 64);
for (const [color, left] of [
  ['#00ff00', 0],
  ['#0000ff', 32],
]) {
  Object.assign(ART.getContext('2d'), { fillStyle: color }).fillRect(left, 0, 32, 64);
}

function paint(
  session,
  painter = new Painter({ createCanvas, glyphImage: () => ART, ornaments: ORNAMENTS }),
) {
  const scene = buildScene(session);
  const context = createCanvas(SIZE, SIZE).getContext('2d');
  painter.paint(context, stillFrame(scene), fitView(scene, SIZE, SIZE), 'dark');
  return Buffer.from(context.getImageData(0, 0, SIZE, SIZE).data);
}

function centreOf(pixels, rgba) {
  const sum = { x: 0, y: 0, count: 0 };
  for (let index = 0; index < SIZE * SIZE; index++) {
    if (pixels.readUInt32BE(4 * index) !== rgba) continue;
    sum.x += index % SIZE;
    sum.y += Math.floor(index / SIZE);
    sum.count++;
  }
  return { x: sum.x / sum.count, y: sum.y / sum.count };
}

const nose = (pixels) => centreOf(pixels, 0x00ff00ff);
const tail = (pixels) => centreOf(pixels, 0x0000ffff);

function direction(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  expect(Math.hypot(dx, dy)).toBeGreaterThan(5);
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

test('the cat looks along its path on the screen, however the level has turned', () => {
  const travels = ['UP', 'DOWN', 'LEFT', 'RIGHT'].map((word) => {
    const session = sessionOf(`LEVEL IS ${word}\nMIAU IS YOU\nmiau . .`);
    const before = paint(play(session, 'R'));
    const after = paint(play(session, 'R'));
    const travel = direction(nose(before), nose(after));
    expect(direction(tail(after), nose(after))).toBe(travel);
    return travel;
  });
  expect(travels.sort()).toEqual(['down', 'left', 'right', 'up']);
});

test('a glyph is left out while it loads, is text if it has no artwork, and is artwork once that comes', () => {
  let image;
  const painter = new Painter({ createCanvas, glyphImage: () => image });
  const session = sessionOf('mark', { MARK: 'M' });
  const loading = paint(session, painter);
  image = null;
  const text = paint(session, painter);
  image = ART;
  expect(text.equals(loading)).toBe(false);
  expect(paint(session, painter).equals(paint(session))).toBe(true);
});

test('a board is fitted on whole pixels, inside the canvas', () => {
  const view = fitView(buildScene(sessionOf('. . . . . . .\n. . . . . . rock')), 391, 843, 1.5);
  expect(view).toMatchObject({ cell: 52, left: 13, top: 369 });
});

test('every ornament changes the picture in a way of its own, and a board is drawn before they load', () => {
  const scene = buildScene(sessionOf('. . .\n. rock .\n. . .'));
  const picture = (ornaments, platform) => {
    const canvas = createCanvas(SIZE, SIZE);
    const frame = stillFrame({ ...scene, sprites: [{ ...scene.sprites[0], ornaments }] });
    const painter = new Painter({ createCanvas, glyphImage: () => ART, ...platform });
    painter.paint(canvas.getContext('2d'), frame, fitView(scene, SIZE, SIZE), 'dark');
    return canvas.toDataURL();
  };
  const all = [[], ...Object.keys(ORNAMENTS).map((name) => [name])];
  expect(new Set(all.map((ornaments) => picture(ornaments, { ornaments: ORNAMENTS }))).size).toBe(all.length);
  expect(picture(['cracks'], {})).toBe(picture([], {}));
});
