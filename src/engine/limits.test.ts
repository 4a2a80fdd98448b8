import { expect, test } from 'vitest';
import { HEADINGS } from './headings.ts';
import { scramble } from './scramble.ts';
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
  ['too many tries', 'too-complex', 'ROCK IS MOVE / ROCK NOT FACING KEY IS STOP', crowd(90, 90)],
  [
    'too many looks',
    'too-complex',
    `${'ROCK NEAR KEY IS FLOAT . '.repeat(20)}/`.repeat(5),
    block('rock', 120, 120),
  ],
  ['too many picks', 'too-complex', '.', block('KEY+BOX', 13, 1)],
  ['too many sentences', 'too-complex', '.', `${'KEY IS '.repeat(63)} KEY /`.repeat(100)],
  ['too many objects', 'too-complex', 'ROCK IS KEY AND BOX AND ICE', block('rock', 100, 70)],
])('%s is %s, and undo recovers', (_, status, rules, board) => {
  const limit = game(rules, board);
  const { simulation } = limit;
  const before = simulation.hash();
  expect(simulation.status).toBe('playing');
  expect(simulation.step('R').at(-1)).toEqual({ kind: 'status', status, rule: null });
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

/** Rocks heading all ways, with a gap in about one cell of nine. */
function crowd(columns, rows) {
  const cell = (at) => {
    const chance = scramble(at + 1) >>> 0;
    return chance % 9 === 0 ? '.' : `rock:${HEADINGS[(chance >> 8) & 3]}`;
  };
  const row = (y) => Array.from({ length: columns }, (_, x) => cell(y * columns + x)).join(' ');
  return Array.from({ length: rows }, (_, y) => row(y)).join('/');
}

test.each(['MOVE AND STOP', 'MOVE AND PUSH', 'YOU AND STOP', 'MOVE AND MOVE AND STOP AND PULL'])(
  'a crowd that is %s plays: hundreds as without optimisations, and thousands at all',
  (properties) => {
    expect(game(`ROCK IS ${properties}`, crowd(24, 16)).play('RD').status).toBe('playing');
    const { simulation } = game(`ROCK IS ${properties}`, crowd(70, 70));
    const events = simulation.step('R');
    expect(simulation.status).toBe('playing');
    expect(events.length).toBeLessThan(10 * simulation.level.pieces.length);
  },
);

test.each([
  ['ROCK WITHOUT GROUP IS FLOAT', 'rock'],
  ['ROCK WITHOUT GROUP IS FLOAT AND MORE', 'rock .'],
  ['ROCK WITHOUT GROUP IS STOP / ROCK IS MOVE', 'rock .'],
  ['ROCK WITHOUT GROUP IS FLOAT / BOX NEAR GROUP IS GROUP', 'rock'],
  ['ROCK WITHOUT NOT ALL IS FLOAT / ROCK WITHOUT EMPTY IS FLOAT', 'rock'],
  ['LEVEL ON GROUP IS FLOAT / LEVEL IS SHIFT', 'rock'],
])('a crowd shares one look at the board under %s', (rules, cells) => {
  const { simulation } = game(`ROCK ON KEY IS GROUP / ${rules}`, block(cells, 60, 100));
  // More looks than the limit allows would be needed otherwise.
  simulation.step('W');
  expect(simulation.status).toBe('playing');
});

test('a question about the whole board follows what changes within the turn', () => {
  game('ROCK ON KEY IS GROUP / ROCK IS YOU / BOX WITHOUT GROUP IS MOVE', 'rock key . / box . .')
    .play('R')
    .shows('. rock+key . / box . .')
    .play('R')
    .shows('. key rock / . box .');
});
