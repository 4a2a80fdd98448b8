import { describe, expect, test } from 'vitest';
import { objectsNamed, play, sessionOf } from '../play/testing/play.ts';
import { Animator, stillFrame } from './animator.ts';
import { buildScene } from './scene.ts';
import { BOARDS, PALETTE } from './testing/facing-boards.ts';

/** Each object of this name, oldest first, as its cell and how it is drawn. */
function drawn(session, name = 'MIAU') {
  const { sprites } = buildScene(session);
  return objectsNamed(session, name).map(({ id }) => {
    const { x, y, mirrored } = sprites.find((sprite) => sprite.id === id);
    return `${x},${y} ${mirrored ? 'mirrored' : 'native'}`;
  });
}

const after = (board, moves) => play(sessionOf(board, PALETTE), moves);

describe('the nine facing tests', () => {
  test.each([
    ['the built-in palette', {}],
    ['a palette that repeats the cat', { MIAU: '🐈' }],
  ])('1. MIAU moving right is mirrored, and nothing else differs, with %s', (_, palette) => {
    const session = play(sessionOf(BOARDS.open, palette), 'R');
    expect(drawn(session)).toEqual(['2,2 mirrored']);

    const scene = buildScene(session);
    const unmirrored = buildScene(
      play(sessionOf(BOARDS.open, { MIAU: { glyph: '🐈', faces: 'right' } }), 'R'),
    );
    expect(scene.sprites.filter((sprite) => sprite.mirrored)).toHaveLength(1);
    expect({
      ...scene,
      sprites: scene.sprites.map((sprite) => ({
        ...sprite,
        native: sprite.native && 'right',
        mirrored: false,
      })),
    }).toEqual(unmirrored);
  });

  test('2. moving left again draws the native glyph', () => {
    expect(drawn(after(BOARDS.open, 'RRL'))).toEqual(['2,2 native']);
  });

  test('3. pushed right it faces right, and a blocked push or step leaves it as it was', () => {
    expect(drawn(after(BOARDS.pushed, 'R'))).toEqual(['2,2 mirrored']);
    expect(drawn(after(BOARDS.pushBlocked, 'R'))).toEqual(['1,2 native']);
    expect(drawn(after(BOARDS.stepBlocked, 'R'))).toEqual(['1,1 native']);
    expect(drawn(after(BOARDS.stepBlocked, 'DRDL'))).toEqual(['2,3 mirrored']);
  });

  test('4. pushed one way and walking back in one turn, it faces the way it walked', () => {
    expect(drawn(after(BOARDS.pushedRightWalksLeft, 'R'))).toEqual(['1,3 native']);
    expect(drawn(after(BOARDS.pushedLeftWalksRight, 'L'))).toEqual(['3,3 mirrored']);
  });

  test('5. moving up or down, or waiting, keeps it facing right', () => {
    expect(drawn(after(BOARDS.open, 'RU'))).toEqual(['2,1 mirrored']);
    expect(drawn(after(BOARDS.open, 'RD'))).toEqual(['2,3 mirrored']);
    expect(drawn(after(BOARDS.open, 'RW'))).toEqual(['2,2 mirrored']);
  });

  test('6. a transformation keeps the facing, also through a noun without a direction', () => {
    const session = after(BOARDS.transformed, '');
    const [{ id }] = objectsNamed(session, 'MIAU');
    expect(drawn(play(session, 'R'), 'ROCK')).toEqual(['1,3 native']);
    expect(drawn(play(session, 'W'), 'MIAU')).toEqual(['1,3 mirrored']);
    expect(objectsNamed(session, 'MIAU')[0].id).toBe(id);
  });

  test('7. a glyph that faces right mirrors going left, and plain glyphs never mirror', () => {
    const session = after(BOARDS.others, '');
    const all = () => ['SNAIL', 'DOG', 'FENN'].flatMap((name) => drawn(session, name));
    expect(all()).toEqual(['2,3 native', '2,4 native', '2,5 native']);
    play(session, 'LL');
    expect(all()).toEqual(['0,3 mirrored', '0,4 native', '0,5 native']);
    play(session, 'RRRR');
    expect(all()).toEqual(['4,3 native', '4,4 native', '4,5 native']);
  });

  test("8. undo restores each ID's facing, and reset and load give the native pose", () => {
    const session = after(BOARDS.twoCats, 'R');
    expect(drawn(session)).toEqual(['1,2 native', '2,3 mirrored']);
    expect(drawn(play(session, 'LZ'))).toEqual(['1,2 native', '2,3 mirrored']);
    expect(drawn(play(session, 'R'))).toEqual(['1,2 native']);
    expect(drawn(play(session, 'Z'))).toEqual(['1,2 native', '2,3 mirrored']);
    expect(drawn(play(session, 'ZY'))).toEqual(['1,2 native', '2,3 mirrored']);
    expect(drawn(after(BOARDS.twoCats, ''))).toEqual(['1,2 native', '1,3 native']);
    expect(drawn(play(session, 'X'))).toEqual(['1,2 native', '1,3 native']);
  });

  test('9. a still frame shows the direction with no squash, and in motion only the glyph squashes', () => {
    const session = after(BOARDS.open, '');
    const animator = new Animator(buildScene(session));
    const events = session.step('R');
    const scene = buildScene(session);
    const cat = (frame) => frame.actors.find(({ sprite }) => sprite.you);

    expect(cat(stillFrame(scene))).toMatchObject({ sprite: { mirrored: true }, pose: { x: 2 }, squash: 1 });

    animator.advance(scene, events, session, 0);
    const frame = animator.frameAt(16);
    expect(frame.actors.filter(({ squash }) => squash < 1)).toEqual([cat(frame)]);
    expect(cat(frame)).toMatchObject({ sprite: { mirrored: true }, pose: { y: 2, scale: 1 } });
    expect(animator.frameAt(200)).toEqual(stillFrame(scene));
  });
});

describe('what else moves a cat', () => {
  test.each([
    ['pulled', 'ROCK IS YOU\nMIAU IS PULL\nmiau rock .', 'R', '1,2 mirrored'],
    ['swapped', 'ROCK IS YOU\nMIAU IS SWAP\nmiau rock .', 'L', '1,2 mirrored'],
    ['shifted', 'ICE IS SHIFT\nice+miau . .', 'W', '1,1 mirrored'],
    ['teleported', 'STAR IS TELE\nstar+miau . star', 'W', '2,1 mirrored'],
    ['teleported within its column', 'STAR IS TELE\nstar+miau . .\nstar . .', 'W', '0,2 native'],
    ['fallen', 'MIAU IS YOU AND FALL\nmiau . . . .\n. . . . .', 'R', '1,2 mirrored'],
    ['shifted back after its own step', 'MIAU IS YOU\nICE IS SHIFT\nmiau ice:left .', 'R', '0,2 mirrored'],
    ['teleported back after its own step', 'MIAU IS YOU\nSTAR IS TELE\nstar miau star', 'R', '0,2 mirrored'],
    [
      'pushed, then shifted back',
      'ROCK IS YOU\nMIAU IS PUSH\nICE IS SHIFT\nice miau rock',
      'L',
      '1,3 mirrored',
    ],
  ])('%s', (_, board, moves, expected) => {
    expect(drawn(after(board, moves))).toEqual([expected]);
  });
});

describe('new and changed entities', () => {
  test('a cat that never moved is drawn mirrored as a noun that faces right', () => {
    expect(drawn(after('MIAU IS SNAIL\nmiau . .', 'W'), 'SNAIL')).toEqual(['0,1 mirrored']);
  });

  test('a neutral entity takes the native direction of each noun that it becomes', () => {
    const session = after('ROCK IS MIAU AND SNAIL\nrock . . . .', 'W');
    expect([...drawn(session), ...drawn(session, 'SNAIL')]).toEqual(['0,1 native', '0,1 native']);
  });

  test("an extra result of a transformation takes its source's facing", () => {
    const session = after('ROCK IS MIAU AND CAT\nROCK IS YOU . .\nrock . . . .', 'R');
    expect([...drawn(session), ...drawn(session, 'CAT')]).toEqual(['1,2 mirrored', '1,2 mirrored']);
  });

  test("a MORE copy takes its source's facing", () => {
    const cats = drawn(after('MIAU IS YOU AND MORE\nmiau . . . .', 'R'));
    expect(cats.sort()).toEqual(['0,1 mirrored', '1,1 mirrored', '2,1 mirrored']);
  });

  test('what is made starts in its native pose', () => {
    expect(drawn(after('ROCK IS YOU\nROCK MAKE MIAU\nrock . .', 'R'))).toEqual(['1,2 native']);
  });

  test('the word MIAU never mirrors, but remembers being pushed when it becomes a cat', () => {
    const pushed = after('ROCK IS YOU\nrock MIAU .', 'R');
    expect(buildScene(pushed).sprites.some(({ mirrored }) => mirrored)).toBe(false);
    expect(drawn(after('ROCK IS YOU .\n. . . .\n. . TEXT .\nrock IS . .\n. . MIAU .', 'R'))).toContain(
      '2,3 mirrored',
    );
  });
});
