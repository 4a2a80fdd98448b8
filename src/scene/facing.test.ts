import { describe, expect, test } from 'vitest';
import { paddedBoard } from '../engine/testing/game.ts';
import { parseMoves } from '../pack/moves.ts';
import { objectsNamed, play, sessionOf } from '../play/testing/play.ts';
import { Animator } from './animator.ts';
import { stillFrame } from './still-frame.ts';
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
    const all = () => ['SHIP', 'DOG', 'FENN'].flatMap((name) => drawn(session, name));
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

describe('what leaves a facing alone, or turns it back', () => {
  test.each([
    ['falling in its native pose', 'MIAU IS FALL\nmiau . .\n. . .', 'W', '0,2 native'],
    ['teleported left', 'STAR IS TELE\nstar+miau . star', 'WW', '0,1 native'],
    ['shifted right, then down', 'ICE IS SHIFT\nice+miau ice:down .\n. . .', 'WW', '1,2 mirrored'],
    ['turned by a shifter, and blocked', 'ICE IS SHIFT\n. . ice+miau:left', 'W', '2,1 native'],
    ['pulled right, then down', 'ROCK IS YOU\nMIAU IS PULL\nmiau rock .\n. . .', 'RD', '1,2 mirrored'],
    ['swapped there and back', 'ROCK IS YOU\nMIAU IS SWAP\nmiau rock .', 'LR', '0,2 native'],
    ['swapping by its own step', 'MIAU IS YOU AND SWAP\nmiau rock . . .', 'R', '1,1 mirrored'],
    ['turned by a direction word', 'MIAU IS RIGHT\nmiau:left . .', 'W', '0,1 native'],
    ['pushed by EMPTY', 'EMPTY IS YOU\nMIAU IS PUSH\n. miau .', 'R', '2,2 mirrored'],
  ])('%s', (_, board, moves, expected) => {
    expect(drawn(after(board, moves))).toEqual([expected]);
  });
});

describe('a level that moves', () => {
  test('LEVEL IS SHIFT turns a cat only when it carries it to another column', () => {
    const board = (heading) =>
      `LEVEL IS SHIFT AND ${heading}\nTEXT IS FLOAT . .\nmiau . . . .\n. . . . .\n. . . . .`;
    expect(drawn(after(board('DOWN'), 'WW'))).toEqual(['0,4 native']);
    const session = after(board('RIGHT'), 'WW');
    expect(drawn(session)).toEqual(['1,3 mirrored']);
    expect(drawn(play(session, 'Z'))).toEqual(['0,3 native']);
  });

  test('LEVEL IS TELE turns a cat the way that each jump went', () => {
    const session = after('LEVEL IS TELE\nTEXT IS FLOAT\n. miau .', '');
    const jumps = new Set();
    let [column, pose] = [1, 'native'];
    for (let turn = 0; turn < 30; turn++) {
      const [{ x, y }] = objectsNamed(play(session, 'W'), 'MIAU');
      jumps.add(Math.sign(x - column));
      if (x !== column) pose = x > column ? 'mirrored' : 'native';
      column = x;
      expect(drawn(session)).toEqual([`${x},${y} ${pose}`]);
    }
    expect(jumps).toEqual(new Set([-1, 0, 1]));
  });

  test('sliding the picture turns no cat', () => {
    expect(drawn(after('LEVEL IS YOU\nmiau . .', 'R'))).toEqual(['0,1 native']);
  });
});

describe('new and changed entities', () => {
  test('what a cat drops starts in its native pose, and undo brings back the cat as it faced', () => {
    const session = after('MIAU IS YOU\nMIAU HAS MIAU\nWATER IS SINK\nmiau . water', 'RR');
    expect(drawn(session)).toEqual(['2,3 native']);
    expect(drawn(play(session, 'Z'))).toEqual(['1,3 mirrored']);
  });

  test("what X IS ALL adds takes its source's facing, or its own native pose from a neutral source", () => {
    const board = 'ROCK IS YOU AND ALL\nrock . . . MIAU';
    expect(drawn(after(board, 'R'))).toEqual(['1,1 mirrored']);
    expect(drawn(after(board, 'W'))).toEqual(['0,1 native']);
  });

  test.each(['IS', 'MAKE'])('EMPTY %s MIAU gives cats in their native pose, whatever they head', (verb) => {
    const session = after(`EMPTY ${verb} MIAU\nEMPTY IS RIGHT\n. rock .`, 'R');
    expect(drawn(session)).toEqual(['0,2 native', '2,2 native']);
  });

  test('each of several results is drawn by its own glyph, all facing one way', () => {
    const session = after('MIAU IS ROCK AND SHIP AND CAT\nMIAU IS YOU . . . .\nmiau . . . . . .', 'R');
    const results = ['ROCK', 'SHIP', 'CAT'].flatMap((name) => drawn(session, name));
    expect(results).toEqual(['1,2 native', '1,2 native', '1,2 mirrored']);
  });

  test('a cat that becomes its word is not mirrored, and faces as before when it changes back', () => {
    const session = after('MIAU IS YOU AND TEXT\nTEXT ON ICE IS MIAU\nmiau ice . . .', 'R');
    expect(drawn(session)).toEqual([]);
    expect(buildScene(session).sprites.some(({ mirrored }) => mirrored)).toBe(false);
    expect(drawn(play(session, 'W'))).toEqual(['1,2 mirrored']);
  });

  test('a cat that never moved is drawn mirrored as a noun that faces right', () => {
    expect(drawn(after('MIAU IS SHIP\nmiau . .', 'W'), 'SHIP')).toEqual(['0,1 mirrored']);
  });

  test('a neutral entity takes the native direction of each noun that it becomes', () => {
    const session = after('ROCK IS MIAU AND SHIP\nrock . . . .', 'W');
    expect([...drawn(session), ...drawn(session, 'SHIP')]).toEqual(['0,1 native', '0,1 native']);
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

describe('the further ways of moving', () => {
  const drawnAfter = (board, moves, name) =>
    drawn(play(sessionOf(paddedBoard(board)), parseMoves(moves)), name);

  test.each([
    ['YOU2 faces its step', 'MIAU IS YOU2 / miau', "R'", '1,1 mirrored'],
    ['YOU2 ignores the first set', 'MIAU IS YOU2 / miau', 'R', '0,1 native'],
    ['3D faces its step ahead', 'MIAU IS 3D / miau', 'U', '1,1 mirrored'],
    ['3D only turning changes nothing', 'MIAU IS 3D / miau', 'ULL', '1,1 mirrored'],
    ['3D turns round and then steps', 'MIAU IS 3D / miau', 'ULLU', '0,1 native'],
    ['AUTO faces its step', 'MIAU IS AUTO / miau', 'W', '1,1 mirrored'],
    ['AUTO blocked changes nothing', 'MIAU IS AUTO / . . miau', 'W', '2,1 native'],
    ['FEAR faces the way that it flees', 'MIAU FEAR FIRE / fire miau', 'W', '2,1 mirrored'],
    ['FEAR cornered changes nothing', 'MIAU FEAR FIRE / . fire miau', 'W', '2,1 native'],
    ['NUDGE turns it, though not its heading', 'MIAU IS NUDGERIGHT / miau:left', 'W', '1,1 mirrored'],
    ['NUDGE both ways leaves the last', 'MIAU IS NUDGERIGHT AND NUDGELEFT / miau', 'W', '0,1 native'],
    ['NUDGE downwards changes nothing', 'MIAU IS NUDGEDOWN / miau / .', 'W', '0,2 native'],
    ['HOLD turns what it carries', 'BOX IS YOU AND HOLD / box miau', 'RR', '2,1 mirrored'],
    [
      'HOLD keeps a held cat from turning by input',
      'MIAU IS YOU / BOX IS HOLD / box+miau',
      'WR',
      '0,2 native',
    ],
    [
      'BACK faces the way that it is sent',
      'MIAU IS YOU / MIAU ON ICE IS BACK / ice miau',
      'LWW',
      '1,2 mirrored',
    ],
    ['FALLRIGHT turns it', 'MIAU IS FALLRIGHT / miau', 'W', '2,1 mirrored'],
    ['FALLLEFT turns it back', 'MIAU IS YOU / IDLE MIAU IS FALLLEFT / miau', 'RW', '0,2 native'],
    ['FALLUP changes nothing', 'MIAU IS FALLUP / . / miau', 'W', '0,1 native'],
    ['REVERSE faces the way that it really went', 'MIAU IS YOU AND REVERSE / miau', 'L', '1,1 mirrored'],
    ['REVERSE does so under MOVE too', 'MIAU IS MOVE AND REVERSE / miau:left', 'W', '1,1 mirrored'],
    [
      'PHANTOM faces its step through a wall',
      'MIAU IS YOU AND PHANTOM / WALL IS STOP / miau wall',
      'R',
      '1,2 mirrored',
    ],
    ['TURN changes nothing', 'MIAU IS TURN / miau:up', 'W', '0,1 native'],
    ['DETURN changes nothing', 'MIAU IS DETURN / miau:down', 'W', '0,1 native'],
    ['FOLLOW changes nothing', 'MIAU FOLLOW KEY / miau:left . key', 'W', '0,1 native'],
    ['stuck by STILL changes nothing', 'MIAU IS YOU AND STILL / miau:left', 'R', '0,1 native'],
    ['stuck by LOCKEDLEFT changes nothing', 'MIAU IS YOU AND LOCKEDLEFT / miau', 'RL', '1,1 mirrored'],
    ['BECOME keeps the facing', 'ROCK IS YOU / ROCK BECOME MIAU / rock', 'R', '1,2 mirrored'],
    ['BECOME itself keeps the facing', 'MIAU IS YOU / MIAU BECOME MIAU / miau', 'RW', '1,2 mirrored'],
    ['REVERT keeps the facing', 'MIAU IS YOU AND ROCK / ROCK IS REVERT / miau', 'RW', '1,2 mirrored'],
    [
      'a cat that BACK brings back faces as it did',
      'MIAU IS YOU / MIAU ON ICE IS ROCK / ROCK IS BACK / miau ice',
      'RWW',
      '1,3 mirrored',
    ],
  ])('%s', (_, board, moves, expected) => {
    expect(drawnAfter(board, moves)).toEqual([expected]);
  });

  test.each([
    ['YOU over NUDGE', 'MIAU IS YOU AND NUDGELEFT / miau', 'R', '0,1 mirrored'],
    ['YOU2 over a sideways fall', 'MIAU IS YOU2 AND FALLLEFT / . miau', "R'", '0,1 mirrored'],
    ['3D over NUDGE', 'MIAU IS 3D AND NUDGELEFT / miau', 'U', '0,1 mirrored'],
    ['AUTO over NUDGE', 'MIAU IS AUTO AND NUDGELEFT / miau', 'W', '0,1 mirrored'],
    ['FEAR over an earlier NUDGE', 'MIAU IS NUDGELEFT / MIAU FEAR FIRE / fire . miau .', 'W', '2,2 mirrored'],
    ['FEAR over a later fall', 'MIAU IS FALLLEFT / MIAU FEAR FIRE / fire miau', 'W', '0,2 mirrored'],
    ['YOU over BACK', 'MIAU IS YOU AND BACK / miau', 'RR', '1,1 mirrored'],
  ])('an own step wins: %s', (_, board, moves, expected) => {
    expect(drawnAfter(board, moves)).toEqual([expected]);
  });

  test.each([
    ['CHILL faces each sideways step', ''],
    ['CHILL wins over NUDGE', 'AND NUDGELEFT'],
  ])('%s', (_, more) => {
    const session = sessionOf(paddedBoard(`MIAU IS CHILL ${more} / . . miau / .`));
    const poses = new Set();
    for (let turn = 0; turn < 40; turn++) {
      const step = session
        .step('W')
        .find(({ cause, from, to }) => cause === 'chill' && from && from.x !== to.x);
      if (!step) continue;
      const pose = drawn(session)[0].split(' ')[1];
      expect(pose).toBe(step.to.x > step.from.x ? 'mirrored' : 'native');
      poses.add(pose);
    }
    expect(poses.size).toBe(2);
  });

  test('PHANTOM goes over the edge looking that way, and undo brings it back as it was', () => {
    const session = sessionOf(paddedBoard('MIAU IS YOU AND PHANTOM / . . . . miau'));
    const animator = new Animator(buildScene(session));
    const events = session.step('R');
    animator.advance(buildScene(session), events, session, 0);
    const { sprite, pose } = animator.frameAt(100).actors.find((actor) => actor.sprite.you);
    expect([sprite.mirrored, pose.x]).toEqual([true, 5]);
    expect(drawn(play(session, 'Z'))).toEqual(['4,1 native']);
  });
});
