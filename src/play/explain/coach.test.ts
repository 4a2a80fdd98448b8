import { expect, test } from 'vitest';
import { plainText } from '../phrase.ts';
import { lessonFor, lessonText } from './coach.ts';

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
  expect(lessonFor({ wins, learnt, mayRegret })).toBe(lesson);
});

test("a lesson names the player's own keys, and none on a touch screen", () => {
  const keyOf = (action) => `<${action}>`;
  expect([false, true].map((byTouch) => plainText(lessonText('undo', byTouch, keyOf)))).toEqual([
    '<undo> takes a move back, as often as you like',
    'Undo takes a move back, as often as you like',
  ]);
});
