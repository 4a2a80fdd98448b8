import { expect, test } from 'vitest';
import { WORDS } from '../engine/index.ts';
import { play, sessionOf } from '../play/testing/play.ts';
import { Animator } from './animator.ts';
import { stillFrame } from './still-frame.ts';
import { LOOKS, particlesOf } from './effect-looks.ts';
import { outfitOf } from './outfit.ts';
import { buildScene } from './scene.ts';
import { padded } from './testing/padded.ts';

/** Plays the moves two seconds apart, the last one at time 0. */
function after(board, moves) {
  const session = sessionOf(padded(board));
  const animator = new Animator(buildScene(session));
  let now = -2000 * moves.length;
  session.subscribe(({ events }) => animator.advance(buildScene(session), events, session, (now += 2000)));
  play(session, moves);
  return { animator, session };
}

function shown(board, moves) {
  const effects = after(board, moves).animator.effectsAt(100);
  return effects
    .map(({ effect: { kind, x, y, width, height } }) => `${kind} ${x},${y} ${width}x${height}`)
    .sort();
}

const CASES = [
  ['ROCK IS PUSH', 'miau rock .', ['push 2,2 1x1']],
  ['ROCK IS STOP', 'miau rock .', ['bump 0,2 1x1']],
  ['WATER IS SINK', 'miau water .', ['sink 1,2 1x1']],
  ['MIAU IS MELT ROCK IS HOT', 'miau rock .', ['melt 1,2 1x1']],
  ['MIAU IS OPEN DOOR IS SHUT', 'miau door .', ['unlock 0,2 1x1', 'unlock 1,2 1x1']],
  ['ROCK IS DEFEAT', 'miau rock .', ['defeat 1,2 1x1']],
  ['ROCK IS FLAG', 'miau . rock', ['transform 2,2 1x1']],
  ['STAR IS TELE', 'miau star star', ['arrive 2,2 1x1', 'depart 1,2 1x1']],
  ['MIAU IS STILL', 'miau . .', ['stuck 0,2 1x1']],
  ['BOX IS BOOM', 'miau . box', ['blast 2,2 1x1', 'crumble 2,2 1x1']],
  ['BOX IS BOOM AND BOOM AND SAFE', 'miau . . . . . . . box', ['blast 7,1 2x2']],
  ['MIAU IS PHANTOM', '. . miau', []],
  ['MIAU PLAY [C] MIAU PLAY [E]', 'miau . .', ['note 1,2 1x1', 'note 1,2 1x1']],
  ['MIAU IS PARTY', 'miau . .', ['confetti 1,2 1x1']],
  ['MIAU IS PET AND HAPPY AND ANGRY', 'miau . .', ['cheer 1,2 1x1', 'fumes 1,2 1x1', 'patting 1,2 1x1']],
  ['FLAG IS WIN', 'miau flag .', ['win 1,2 1x1']],
  ['FLAG IS WIN', 'miau . flag', []],
];

test.each(CASES)('%s over %s shows %j, and then rests', (rule, row, effects) => {
  const board = ['MIAU IS YOU', rule, row].join('\n');
  expect(shown(board, 'R')).toEqual(effects);
  const { animator, session } = after(board, 'R');
  expect(animator.isMoving(900)).toBe(false);
  expect(animator.frameAt(900)).toEqual(stillFrame(buildScene(session)));
});

test('no two effects differ only in colour', () => {
  const outlines = Object.keys(LOOKS).map((kind) => {
    const particles = particlesOf({ kind, x: 0, y: 0, width: 1, height: 1, angle: 0, ids: [] }, 0.5);
    return JSON.stringify(particles.map((particle) => ({ ...particle, color: '' })));
  });
  expect(new Set(outlines).size).toBe(outlines.length);
});

test('a sentence is framed when made, and its words are marked when an undo breaks it', () => {
  const board = 'MIAU IS YOU . .\nmiau ROCK . IS WIN';
  expect(shown(board, 'R')).toEqual(['made 2,1 3x1', 'push 2,1 1x1']);
  expect(shown(board, 'RZ')).toEqual(['broken 1,1 1x1', 'broken 3,1 1x1', 'broken 4,1 1x1']);
});

test('a sentence pushed along whole is no news', () => {
  expect(shown('miau MIAU IS YOU .', 'R').filter((effect) => !effect.startsWith('push'))).toEqual([]);
});

test('of very many effects, those near the player are shown', () => {
  const effects = shown(`MIAU IS YOU ROCK IS FLAG\n${'rock '.repeat(40)}miau`, 'W');
  expect(effects).toHaveLength(16);
  expect(effects).toContain('transform 39,1 1x1');
});

test('a colour word gives what it paints a letter too', () => {
  const { sprites } = buildScene(sessionOf('ROCK IS RED\nFLAG IS BLUE\nrock flag miau'));
  expect(sprites.filter(({ y }) => y === 2).map(({ tintLetter }) => tintLetter)).toEqual(['R', 'B', null]);
});

test('no two colours share their letters', () => {
  const colours = WORDS.filter(({ look }) => look === 'tint');
  expect(new Set(colours.map(({ name }) => outfitOf([name], 0).tintLetter)).size).toBe(colours.length);
});

test('what HOLD takes far leaps over what lies between, and what it takes a step glides', () => {
  const liftOfKey = (row) => {
    const { animator } = after(`MIAU IS YOU AND HOLD\nSTAR IS TELE\n${row}`, 'WR');
    return animator.frameAt(30).actors.find(({ sprite }) => sprite.figure.glyph === '🔑').pose.lift;
  };
  expect(liftOfKey('miau+key star . star')).toBeGreaterThan(0.2);
  expect(liftOfKey('miau+key .')).toBe(0);
});
