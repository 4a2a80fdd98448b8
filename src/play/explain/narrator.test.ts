import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { play, sessionOf } from '../testing/play.ts';
import { sessionUnderYou } from '../testing/under-you.ts';
import { Narrator } from './narrator.ts';

function after(board, moves = '') {
  const narrator = new Narrator(sessionUnderYou(board), signal([]));
  play(narrator.session, moves);
  return narrator;
}

function heard(narrator, ...actions) {
  for (const action of actions) narrator.perform(action);
  return narrator.speech.value.text;
}

test.each([
  ['miau', '', 'You are miau, at row 2, column 1. Press C to look around.'],
  ['rock', '', 'Press C to look around.'],
  ['miau', 'R', 'Row 2, column 2.'],
])('the greeting of %s, after "%s"', (board, moves, text) => {
  const narrator = after(board, moves);
  narrator.greet(() => 'C');
  expect(heard(narrator)).toBe(text);
});

test('the overview counts what is there', () => {
  expect(heard(after('miau rock rock WIN'), 'look', 'confirm')).toBe(
    'The board has 2 rows and 4 columns. It holds miau and two rocks. Loose words: a WIN tile. You are miau, at row 2, column 1.',
  );
});

test('the rules are read once each, with those that are cancelled', () => {
  expect(heard(after('BOX IS WIN / BOX IS NOT WIN / MIAU IS YOU'), 'look', 'W')).toBe(
    'Rules: MIAU IS YOU. BOX IS WIN, cancelled. BOX IS NOT WIN.',
  );
});

test('a reason shows once, and again only for a player who insists', () => {
  const shown = (moves) => after('WALL IS STOP / . miau wall', moves).reason.value?.fact;
  expect(['R', 'RL', 'RLRR', 'RLRRR'].map(shown)).toEqual([
    'Blocked by a wall',
    undefined,
    undefined,
    'Blocked by a wall',
  ]);
});

test('a loss is kept for the setback, however often it has been shown', () => {
  const narrator = after('WATER IS SINK / miau water', 'RZR');
  expect(narrator.reason.value).toBeNull();
  expect(narrator.loss.value).toBe('Miau and water sank because WATER IS SINK.');
});

test.each([
  ['a jammed push', 'miau WIN .', 'RR', true],
  ['a loss', 'WATER IS SINK / miau water', 'R', true],
  ['a plain block', 'miau . .', 'RRR', false],
  ['a jam with nothing to undo', '. miau WIN', 'R', false],
])('whether %s may be regretted', (_, board, moves, mayRegret) => {
  expect(after(board, moves).mayRegret.value).toBe(mayRegret);
});

test('a control is learnt by using it', () => {
  const narrator = after('miau', 'RZ');
  narrator.point({ x: 0, y: 0 });
  expect(narrator.learnt.value).toEqual(['move', 'undo']);
  narrator.point(null);
  expect(narrator.learnt.value).toEqual(['move', 'undo', 'point']);
});

test('a pressed word is explained until the next move', () => {
  const narrator = after('miau');
  narrator.define('STOP');
  expect(narrator.reports).toEqual([{ meaning: 'Word STOP: Blocks the way.', standing: null }]);
  narrator.session.step('R');
  expect(narrator.reports).toEqual([]);
});

test('the cursor spends no turn, and stops once at scenery', () => {
  const narrator = after('wall wall wall wall wall / wall wall wall wall wall / . miau . . flag');
  const visit = (action) => (narrator.perform(action), Object.values(narrator.cursor.value).join());
  const actions = 'look D L reset undo undo redo redo redo redo'.split(' ');
  expect(actions.map(visit).join(' ')).toBe('1,3 1,3 0,3 1,3 1,2 2,0 1,2 1,3 4,3 0,0');
  expect(heard(narrator, 'U')).toBe('Edge.');
  expect(narrator.session.turn).toBe(0);
  expect([narrator.perform('leave'), narrator.perform('R')]).toEqual([true, false]);
});

test('of the ticks between two moves, only the first that changes a sentence is spoken', () => {
  const session = sessionOf(`
    MIAU IS YOU  miau .    .    .    .
    BOX  IS MOVE .    .    .    .    .
    .    .  .    ROCK .    ROCK .    .
    .    .  .    IS   .    IS   .    .
    box  RED .   .    .    .    .    .`);
  const { speech } = new Narrator(session, signal([]));
  const counts = [1, 2, 3].map(() => (session.idle(), speech.value.count));
  expect([counts, speech.value.text]).toEqual([[0, 1, 1], expect.stringContaining('ROCK IS RED')]);
  session.step('R');
  expect(speech.value.count).toBe(2);
});
