import { describe, expect, test } from 'vitest';
import { game } from '../testing/game.ts';

const rulesOf = (board) => game(board).rules.join('; ');

describe('a line', () => {
  test.each([
    ['MIAU IS ROCK IS PUSH', 'MIAU IS ROCK; ROCK IS PUSH'],
    ['MIAU IS KEY AND ROCK IS PUSH', 'MIAU IS KEY; MIAU IS ROCK; ROCK IS PUSH'],
    ['MIAU IS NOT ROCK IS PUSH', 'MIAU IS NOT ROCK; NOT ROCK IS PUSH'],
    ['MIAU IS YOU AND HAS KEY', 'MIAU IS YOU; MIAU HAS KEY'],
    ['MIAU IS YOU AND', 'MIAU IS YOU'],
    ['MIAU ON ROCK IS WIN', 'MIAU ON ROCK IS WIN'],
    ['MIAU ON ROCK NEAR TREE IS WIN', 'ROCK NEAR TREE IS WIN'],
    ['MIAU ON ROCK AND NEAR TREE AND KEY IS WIN', 'MIAU ON ROCK AND NEAR TREE AND KEY IS WIN'],
    ['WALL MIAU IS YOU', 'MIAU IS YOU'],
    ['WIN AND MIAU IS YOU', 'MIAU IS YOU'],
    ['MIAU HAS YOU', ''],
    ['MIAU NOT IS YOU', ''],
    ['MIAU IS YOU AND NOT HAS KEY', 'MIAU IS YOU'],
    ['MIAU IS YOU NOT AND WIN', 'MIAU IS YOU'],
    ['NOT NOT MIAU IS NOT NOT NOT YOU', 'MIAU IS NOT YOU'],
    ['IDLE AND NOT LONELY MIAU IS WIN', 'IDLE AND NOT LONELY MIAU IS WIN'],
    ['IDLE LONELY MIAU IS WIN', 'LONELY MIAU IS WIN'],
    ['MIAU FACING UP IS WIN', 'MIAU FACING UP IS WIN'],
    ['MIAU ON UP IS WIN', ''],
    ['MIAU WRITE WIN', 'MIAU WRITE WIN'],
    ['MIAU IS MOVE AND MOVE', 'MIAU IS MOVE; MIAU IS MOVE'],
    ['KEY AND BOX IS HOT AND WIN', 'KEY IS HOT; KEY IS WIN; BOX IS HOT; BOX IS WIN'],
    ['YOU IS MIAU', ''],
  ])('%s', (line, rules) => expect(rulesOf(line)).toBe(rules));
});

test('sentences cross, and moving the shared word breaks both', () => {
  const crossing = game('BOX IS YOU / .', '. ROCK / KEY IS WIN / . PUSH+box');
  expect(crossing.rules).toEqual(['BOX IS YOU', 'ROCK IS PUSH', 'KEY IS WIN']);
  expect(crossing.play('U').events.filter((event) => event.kind === 'rule-broken')).toHaveLength(2);
});

test('among many tiles, a line that grows or shrinks is read anew', () => {
  const scenery = Array(10).fill('WALL IS STOP').join(' . ');
  const words = game(`${scenery} / . / MIAU IS YOU / .`, 'ROCK IS WIN AND . / . . . . HOT / . . . . miau');
  const changes = (moves) =>
    words.play(moves).events.flatMap(({ kind, rule }) => (kind.startsWith('rule') ? `${kind} ${rule}` : []));
  expect(changes('U')).toEqual(['rule-made ROCK IS HOT']);
  expect(changes('U')).toEqual(['rule-broken ROCK IS HOT']);
  expect(changes('DLLU')).toEqual(['rule-broken ROCK IS WIN']);
});

describe('stacked words', () => {
  test.each([
    ['MIAU+ROCK IS YOU+WIN', 'MIAU IS YOU; MIAU IS WIN; ROCK IS YOU; ROCK IS WIN'],
    ['MIAU IS+IS MOVE', 'MIAU IS MOVE; MIAU IS MOVE'],
    ['MIAU IS MOVE WIN+STOP', 'MIAU IS MOVE'],
    ['NOT+KEY MIAU IS MOVE', 'NOT MIAU IS MOVE; MIAU IS MOVE'],
  ])('%s', (line, rules) => expect(rulesOf(line)).toBe(rules));
});

describe('letters', () => {
  test.each([
    ['MIAU IS [W] [I] [N]', 'MIAU IS WIN'],
    ['[X] [MI] [AU] [I] [S] YOU [X]', 'MIAU IS YOU'],
    ['[W] [A] [L] [L] IS STOP', 'WALL IS STOP; ALL IS STOP'],
    ['[N] [O] [T] ROCK IS PUSH', 'NOT ROCK IS PUSH'],
    ['MIAU IS MOVE AND [W] [I] [N]', 'MIAU IS MOVE; MIAU IS WIN'],
    ['MIAU [IS] YOU', ''],
    ['MIAU IS [X] WIN', ''],
    ['MIAU IS [H]+[N] [O] [T] WIN', 'MIAU IS HOT; MIAU IS NOT WIN'],
    ['. MIAU / [I] [S] / . YOU', ''],
  ])('%s', (line, rules) => expect(rulesOf(line).split('; ').sort()).toEqual(rules.split('; ').sort()));

  test('a spelled noun joins the cast for good', () => {
    game('MIAU IS YOU / ROCK ON MIAU IS ALL / .', '. [KE] [Y] / . . miau rock / . . .')
      .play('U')
      .play('DR')
      .shows('. [KE] / . . . miau+rock+key');
  });
});

describe('WORD', () => {
  test('an object reads as its noun, and gains no PUSH', () => {
    const words = game('MIAU IS YOU / ROCK IS WORD', 'miau rock IS WIN');
    expect(words.rules).toContain('ROCK IS WIN');
    expect(words.play('R').status).toBe('won');
  });

  test('it is read again until it settles', () => {
    expect(rulesOf('ROCK IS WORD / . / KEY NEAR rock IS WORD / . / key IS WIN / rock')).toContain(
      'KEY IS WIN',
    );
  });

  test('it cannot hold itself up', () => {
    const words = game('MIAU IS YOU / . / rock IS WORD / .', '. / ROCK IS WORD / miau');
    expect(words.rules).toHaveLength(3);
    expect(words.play('U').rules).toEqual(['MIAU IS YOU']);
  });
});

test('tiles know whether they are read, and whether their rule is cancelled', () => {
  const { simulation } = game('ROCK IS PUSH AND WIN / ROCK IS NOT PUSH / KEY IS KEY / KEY IS BOX / STOP');
  expect(
    simulation
      .rules()
      .filter((rule) => rule.cancelled)
      .map((rule) => rule.text),
  ).toEqual(['ROCK IS PUSH', 'KEY IS BOX']);
  const readings = (y) =>
    simulation
      .entities()
      .filter((tile) => tile.y === y)
      .map((tile) => tile.reading);
  expect(readings(0)).toEqual(['active', 'active', 'cancelled', 'active', 'active']);
  expect(readings(4)).toEqual(['loose']);
});
