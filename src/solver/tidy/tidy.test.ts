import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { levelOf } from '../../engine/testing/game.ts';
import { parseMoves } from '../../pack/moves.ts';
import { Budget } from '../budget.ts';
import { wins } from '../replay.ts';
import { rework } from './rework.ts';
import { Tidier } from './tidy.ts';

/** The length of the last win that `tidy` reports. */
function tidied(board, clumsy, tidy) {
  const start = new Simulation(levelOf(board));
  const quest = { start, avoid: undefined, lane: 0, budget: new Budget({ megabytes: 32 }) };
  let best = parseMoves(clumsy);
  expect(wins(start, best)).toBe(true);
  Array.from(tidy(quest, best, (moves) => (best = moves)));
  expect(wins(start, best)).toBe(true);
  return best.length;
}

const YARD = `
  MIAU IS   YOU . ROCK IS  PUSH
  .    .    .   . .    .   .
  FLAG IS   .   . WIN  .   .
  .    flag .   . .    .   miau
  .    .    .   . rock .   .`;

test('reworking leaves out a haul that does nothing, and the walk to it', () => {
  expect(tidied(YARD, 'D L3 R2 U2 L2 D L2', rework)).toBe(7);
});

test('reworking takes a word by the shortest route', () => {
  expect(tidied(YARD, 'U2 L2 D R D L2 D L U L', rework)).toBe(7);
});

test('reworking cuts idle turns while something moves', () => {
  const board = 'MIAU IS YOU . . / BOX IS MOVE / FLAG IS WIN / box / miau . . flag';
  expect(tidied(board, 'W3 R L R W R2', rework)).toBe(3);
});

test('rethinking finds a better idea', () => {
  const board = `
    MIAU IS  YOU . . . . . . . . .
    .    .   .   . . . . . . . . .
    FLAG IS  WIN . . . . . . . . flag
    .    .   .   . . . . . . . . .
    ROCK IS  .   WIN miau
    .    .   .   rock`;
  expect(tidied(board, 'U2 R7', (...task) => new Tidier(...task).rethink())).toBe(2);
});
