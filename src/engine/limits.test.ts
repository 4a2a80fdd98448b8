import { expect, test } from 'vitest';
import { game } from './testing/game.ts';

const block = (cell, columns, rows) => `${`${cell} `.repeat(columns)} /`.repeat(rows);

test.each([
  ['WORD that never settles', 'infinite-loop', 'ROCK IS WORD / .', 'rock IS NOT WORD'],
  ['a group that excludes its members', 'infinite-loop', 'GROUP IS NOT GROUP / ROCK IS GROUP', 'rock'],
  ['a group of its outsiders', 'infinite-loop', 'NOT GROUP IS GROUP', 'rock'],
  [
    'conditions that depend on each other',
    'infinite-loop',
    'ROCK NEAR GROUP IS GROUP / GROUP IS MOVE',
    'rock rock',
  ],
  [
    'too many pushes',
    'infinite-loop',
    `ICE IS MOVE ${'AND MOVE '.repeat(45)} / ROCK IS PUSH`,
    `ice ${'rock '.repeat(75)} ${'. '.repeat(52)} /`.repeat(32),
  ],
  ['too many tries', 'too-complex', 'MIAU IS YOU AND STOP', `${'miau '.repeat(100)} . /`.repeat(20)],
  ['too many picks', 'too-complex', '.', block('KEY+BOX', 13, 1)],
  ['too many sentences', 'too-complex', '.', `${'KEY IS '.repeat(63)} KEY /`.repeat(100)],
  ['too many objects', 'too-complex', 'ROCK IS KEY AND BOX AND ICE', block('rock', 100, 70)],
])('%s is %s, and undo recovers', (_, status, rules, board) => {
  const limit = game(rules, board);
  const { simulation } = limit;
  const before = simulation.hash();
  expect(simulation.status).toBe('playing');
  expect(simulation.step('R').at(-1)).toEqual({ kind: 'status', status });
  expect(simulation.entities()).toEqual([]);
  simulation.undo();
  expect([simulation.status, simulation.hash()]).toEqual(['playing', before]);
});

test('a paradox about an empty group is harmless', () => {
  expect(game('GROUP IS NOT GROUP', 'rock').play('W').status).toBe('playing');
});

test('a level that starts in a loop can be saved by its first move', () => {
  const saved = game('MIAU IS YOU / ROCK IS WORD / . / .', 'rock IS NOT WORD / . . miau').play('U');
  expect(saved.status).toBe('playing');
});

test('the youngest of a stack of seven vanishes, dropping nothing', () => {
  const stack = game('ROCK HAS KEY', `${'rock+'.repeat(7)}box`);
  const youngest = stack.all('rock').at(-1);
  stack.play('W').shows(`${'rock+'.repeat(6)}box`);
  expect(stack.events).toMatchObject([{ kind: 'destroy', id: youngest.id, cause: 'overflow' }]);
});
