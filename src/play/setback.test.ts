import { expect, test } from 'vitest';
import { setbackOf } from './setback.ts';
import { play } from './testing/play.ts';
import { sessionUnderYou } from './testing/under-you.ts';

test.each([
  ['miau', 'R', undefined],
  ['FLAG IS WIN / miau flag', 'R', undefined],
  ['FIRE IS DEFEAT / miau fire', 'R', 'Nothing is YOU'],
  ['FIRE IS DEFEAT / miau fire', 'RZ', undefined],
  ['FIRE IS DEFEAT / EMPTY IS YOU / miau fire', 'R', undefined],
  ['LEVEL IS WEAK / miau', 'W', 'The level is destroyed'],
  ['LEVEL IS ROCK AND KEY AND BOX / miau', 'W', 'The level became ROCK, KEY and BOX'],
])('%s, after %s', (board, moves, title) => {
  expect(setbackOf(play(sessionUnderYou(board), moves))?.title).toBe(title);
});

test('what the last move destroyed explains only the loss of YOU', () => {
  const detailOf = (board) => setbackOf(play(sessionUnderYou(board), 'R'), 'Miau sank.').detail;
  expect(detailOf('WATER IS SINK / miau water')).toBe('Miau sank.');
  expect(detailOf('LEVEL IS WEAK / miau')).toBe('A rule about LEVEL took the whole board with it.');
});
