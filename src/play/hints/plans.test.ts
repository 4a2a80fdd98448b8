import { expect, test } from 'vitest';
import { parseMoves } from '../../pack/moves.ts';
import { stepsTaken } from './plans.ts';

test('a plan knows how far a player has followed it', () => {
  const plan = { from: ['R'], steps: parseMoves('UDRR').map((move) => ({ move })) };
  const taken = ['', 'R', 'RUD', 'RUU', 'LU', 'RUDRR'].map((moves) => stepsTaken(plan, parseMoves(moves)));
  expect(taken).toEqual([null, 0, 2, null, null, null]);
});
