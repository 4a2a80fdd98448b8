import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { MOVES, SearchBoard } from '../../engine/search/index.ts';
import { levelOf } from '../../engine/testing/game.ts';
import { Allowance, Budget } from '../budget.ts';
import { IntList } from '../int-list.ts';
import { Hands } from './hands.ts';
import { Terrain } from './terrain.ts';

test('what must be avoided ends play until it is taken back, whatever was marked after it', () => {
  const level = levelOf(`
    MIAU IS YOU .    .
    FLAG IS .   WIN  miau
    .    .  .   flag .
  `);
  const budget = new Budget({});
  const board = new SearchBoard(new Simulation(level), new IntList(new Allowance(budget)));
  const hands = new Hands(board, new Terrain(board), budget, { make: 'FLAG IS WIN' });
  const press = (move) => hands.press(MOVES.indexOf(move));

  const start = hands.mark();
  press('L');
  hands.goBack(hands.mark());
  expect(press('D')).toBe(false);
  expect(hands.finish(start)).toBeNull();
  expect(press('D')).toBe(true);
});
