import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { plainText } from '../phrase.ts';
import { play, sessionOf } from '../testing/play.ts';
import { lessonFor, lessonText, steeringHelp } from './coach.ts';
import { Narrator } from './narrator.ts';

test.each([
  [0, [], true, 'move'],
  [0, ['move'], false, null],
  [0, ['move'], true, 'undo'],
  [0, ['move', 'undo'], true, null],
  [1, [], false, 'point'],
  [1, [], true, 'undo'],
  [1, ['point'], false, null],
  [2, [], false, null],
  [5, [], true, 'undo'],
  [6, [], true, null],
])('with %i wins, %j learnt and regret %s, the lesson is %s', (wins, learnt, mayRegret, lesson) => {
  expect(lessonFor({ wins, learnt, mayRegret, level: { hasSecondPlayer: false, viewer: null } })).toBe(
    lesson,
  );
});

test("a lesson names the player's own keys, and none on a touch screen", () => {
  const keyOf = (action) => `<${action}>`;
  expect([false, true].map((byTouch) => plainText(lessonText('undo', byTouch, keyOf)))).toEqual([
    '<undo> takes a move back, as often as you like',
    'Undo takes a move back, as often as you like',
  ]);
});

const UNUSUAL = `
  LEVEL IS AUTO .
  MIAU  IS 3D   .
  ROCK  IS YOU2 .
  .     .  .    .
  miau  .  rock .`;

test.each([
  [[], 'second'],
  [['L'], 'second'],
  [["R'", 'L'], 'viewer'],
  [["R'", 'U'], null],
])('after %j, a seasoned player of YOU2 and 3D is taught %s', (moves, lesson) => {
  const session = sessionOf(UNUSUAL);
  const { learnt } = new Narrator(session, signal([]));
  const level = play(session, moves).levelState();
  expect(lessonFor({ wins: 50, learnt: learnt.value, mayRegret: false, level })).toBe(lesson);
});

test('a control used before the narrator came is not taught', () => {
  const session = play(sessionOf(UNUSUAL), ["R'"]);
  expect(new Narrator(session, signal([])).learnt.value).toEqual(['move', 'second']);
});

test('a listener hears each unusual control, with its keys apart', () => {
  expect(steeringHelp(sessionOf(UNUSUAL).levelState(), String)).toEqual([
    "U' L' D' R' now move YOU2.",
    '3D: U steps ahead, L R turn, D picks the next 3D thing.',
    'Turns come by themselves here. pause pauses and resumes them.',
  ]);
});
