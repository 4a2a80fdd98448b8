import { expect, test } from 'vitest';
import { wordInfo } from '../engine/index.ts';
import { play, sessionOf } from '../play/testing/play.ts';
import { stillFrame } from './still-frame.ts';
import { wordColor } from './figure.ts';
import { buildScene } from './scene.ts';

const glyphs = (scene) => scene.sprites.filter(({ figure }) => figure.kind === 'glyph');
const objectsOf = (board, options = {}) => glyphs(buildScene(sessionOf(board), options));

test('a tile has the shape of its class, and is lit, dim or struck by its reading', () => {
  const { sprites } = buildScene(sessionOf('ROCK IS PUSH .\nROCK IS NOT PUSH\nON [A] . .'));
  const row = (y) =>
    sprites.filter((sprite) => sprite.y === y).map(({ figure }) => `${figure.shape} ${figure.state}`);
  expect(row(0)).toEqual(['noun struck', 'verb struck', 'property struck']);
  expect(row(1)).toEqual(['noun lit', 'verb lit', 'glue lit', 'property lit']);
  expect(row(2)).toEqual(['infix dim', 'letter dim']);
});

test("a noun's tile has its declared colour, or one that depends on its name alone", () => {
  expect(wordColor('FENN', { palette: { FENN: { glyph: '🦊', color: '#123456' } } })).toBe('#123456');
  expect(wordColor('FENN', { palette: { FENN: { glyph: '🦊' } } })).toBe(wordColor('FENN', { palette: {} }));
  expect(wordColor('FENN', { palette: {} })).not.toBe(wordColor('DUCK', { palette: {} }));
});

test('a heading is marked where a rule uses it, and on YOU by the setting', () => {
  const board = 'MIAU IS YOU\nROCK IS MOVE\nmiau:down rock:up key';
  expect(objectsOf(board).map(({ marker }) => marker)).toEqual([null, 'up', null]);
  expect(objectsOf(board, { markYouHeading: true }).map(({ marker }) => marker)).toEqual([
    null,
    'up',
    'down',
  ]);
});

test('floors lie lowest and make no stack with what stands on them, and YOU is on top', () => {
  const session = sessionOf('MIAU IS YOU\nmiau+rock+moss key+moss .', { MOSS: { glyph: '🌿', floor: true } });
  expect(
    glyphs(buildScene(session)).map(({ figure, pose, stackSize }) => [
      figure.glyph,
      pose.scale < 1,
      stackSize,
    ]),
  ).toEqual([
    ['🌿', false, 0],
    ['🌿', false, 0],
    ['🪨', true, 0],
    ['🔑', false, 0],
    ['🐈', true, 2],
  ]);
});

test('what is hidden is not drawn, and no stack gives it away', () => {
  const { actors } = stillFrame(buildScene(sessionOf('ROCK IS HIDE\nrock+key . .')));
  expect(actors.filter(({ sprite }) => sprite.y === 1)).toMatchObject([
    { sprite: { figure: { glyph: '🔑' }, stackSize: 0 }, pose: { x: 0, scale: 1 } },
  ]);
});

test('properties tint, decorate and lift', () => {
  const [rock] = objectsOf('ROCK IS RED AND BEST AND FLOAT\nrock . . . . . .');
  expect(rock).toMatchObject({ figure: { tint: wordInfo('RED').color }, ornaments: ['sparkle'] });
  expect(rock.pose.lift).toBeGreaterThan(0);
});

test('vacant cells are marked only while EMPTY has a property', () => {
  expect(buildScene(sessionOf('ROCK IS WIN\nrock . key')).vacancy).toBeNull();
  expect(buildScene(sessionOf('EMPTY IS WIN\nrock . key')).vacancy).toEqual({
    colors: [wordInfo('WIN').color],
    cells: [{ x: 1, y: 1 }],
  });
});

test('a level slides further with each step, but never out of its room', () => {
  const session = sessionOf('LEVEL IS YOU');
  const near = buildScene(play(session, 'R'));
  const far = buildScene(play(session, 'R'.repeat(50)));
  expect(near.levelPose.x).toBeGreaterThan(0);
  expect(far.levelPose.x).toBeGreaterThan(near.levelPose.x);
  expect(far.levelPose.x).toBeLessThan(far.slideRoom);
});

test('a word under another lies far enough out to show its middle', () => {
  const [lower, upper] = buildScene(sessionOf('KEY+BOX')).sprites.map(({ pose }) => pose);
  expect(upper.y - upper.scale / 2).toBeGreaterThan(lower.y + 0.1);
});

test.each([
  ['STILL', ['bar-right', 'bar-down', 'bar-left', 'bar-up']],
  ['LOCKEDUP', ['bar-up']],
  ['BROKEN', ['cracks']],
  ['BACK', ['rewind']],
  ['POWER2', ['bolt2']],
  ['PARTY', ['confetti']],
])('what is %s shows it', (word, ornaments) => {
  expect(objectsOf(`ROCK IS ${word}\nrock . .`)).toMatchObject([{ ornaments }]);
});

test('a phantom is translucent, and a held thing has a link', () => {
  expect(objectsOf('ROCK IS PHANTOM\nrock . .')[0].pose.opacity).toBe(0.5);
  const scene = buildScene(play(sessionOf('BOX IS HOLD\nbox+key . .'), 'W'));
  expect(glyphs(scene).map(({ ornaments }) => ornaments)).toEqual([[], ['link']]);
});

test('YOU, YOU2, the viewer and another 3D are each marked in their own way', () => {
  const session = sessionOf('MIAU IS YOU .\nCAT IS YOU2 .\nBOX IS 3D .\nmiau cat box:up box');
  const marks = () =>
    glyphs(buildScene(session)).map(({ framed, ornaments }) => [framed, ...ornaments].join());
  expect(marks()).toEqual(['true', 'false,ring,two', 'true,sight-up', 'false,onlooker']);
  session.step('D');
  expect(marks().slice(2)).toEqual(['false,onlooker', 'true,sight-right']);
});

test('several colours show turn by turn, on a thing and on the level', () => {
  const session = sessionOf('MIAU IS YOU AND RED AND BLUE\nLEVEL IS PINK AND GREY . .\nmiau . . . . . .');
  const shown = (moves) => {
    const scene = buildScene(play(session, moves));
    return [glyphs(scene)[0].tintLetter, scene.groundTint];
  };
  const [first, second] = [
    ['R', wordInfo('PINK').color],
    ['B', wordInfo('GREY').color],
  ];
  expect(['', 'R', 'R', 'Z'].map(shown)).toEqual([first, second, first, second]);
});
