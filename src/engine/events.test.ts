import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Simulation } from './index.ts';
import { game } from './testing/game.ts';
import { randomLevels, randomMoves } from './testing/random-levels.ts';

const YOU = 'MIAU IS YOU';

function told(rules, board, moves, kind) {
  const { events } = game(rules, board).play(moves);
  return events
    .filter((event) => event.kind === kind)
    .map(({ cause, rule }) => (cause ? `${cause}: ${rule}` : rule));
}

describe('an event names the sentence behind it', () => {
  test.each([
    ['move', `${YOU} / ROCK IS PUSH`, 'miau rock .', 'R', ['push: ROCK IS PUSH', `you: ${YOU}`]],
    ['move', YOU, 'miau WIN .', 'R', ['push: null', `you: ${YOU}`]],
    ['move', `${YOU} / BOX IS PULL`, 'box miau .', 'R', [`you: ${YOU}`, 'pull: BOX IS PULL']],
    ['move', `${YOU} / BOX IS SWAP`, 'miau box', 'R', ['swap: BOX IS SWAP', `you: ${YOU}`]],
    ['move', 'ALL IS MOVE', 'rock .', 'W', ['move: ALL IS MOVE']],
    ['move', 'ICE IS SHIFT', 'ice+rock .', 'W', ['shift: ICE IS SHIFT']],
    ['move', 'BOX IS TELE', 'box+rock box', 'W', ['teleport: BOX IS TELE']],
    ['move', 'ROCK IS FALL', 'rock / .', 'W', ['fall: ROCK IS FALL']],
    ['turn', 'ROCK IS UP', 'rock', 'W', ['ROCK IS UP']],
    ['blocked', `${YOU} / BOX IS PULL`, 'miau box', 'R', ['you: BOX IS PULL']],
    ['blocked', YOU, 'miau', 'L', ['you: null']],
    ['destroy', 'WATER IS SINK', 'water+rock', 'W', ['sink: WATER IS SINK', 'sink: WATER IS SINK']],
    ['destroy', 'FIRE IS HOT / ICE IS MELT', 'fire+ice', 'W', ['melt: FIRE IS HOT']],
    ['destroy', `${YOU} / FIRE IS DEFEAT`, 'miau fire', 'R', ['defeat: FIRE IS DEFEAT']],
    [
      'destroy',
      `${YOU} AND SHUT / KEY IS OPEN`,
      'miau key',
      'R',
      ['unlock: KEY IS OPEN', 'unlock: KEY IS OPEN'],
    ],
    ['destroy', `${YOU} / MIAU EAT KEY AND BOX`, 'miau box', 'R', ['eat: MIAU EAT BOX']],
    ['destroy', 'LEVEL IS HOT / ICE IS MELT', 'ice', 'W', ['melt: LEVEL IS HOT']],
    ['destroy', 'ROCK IS NOT ROCK', 'rock', 'W', ['transform: ROCK IS NOT ROCK']],
    ['create', 'ROCK IS WEAK AND HAS KEY', 'rock+box', 'W', ['has: ROCK HAS KEY']],
    ['create', 'ROCK IS KEY AND BOX', 'rock', 'W', ['transform: ROCK IS BOX']],
    ['transform', 'ROCK WRITE WIN', 'rock', 'W', ['ROCK WRITE WIN']],
    ['level', 'LEVEL IS FALL', '.', 'W', ['LEVEL IS FALL']],
    ['status', `${YOU} / FLAG IS WIN`, 'miau flag', 'R', ['FLAG IS WIN']],
    ['status', 'LEVEL IS WEAK', '.', 'W', ['LEVEL IS WEAK']],
    ['status', 'LEVEL IS ROCK', '.', 'W', ['LEVEL IS ROCK']],
  ])('%s under %s', (kind, rules, board, moves, expected) => {
    expect(told(rules, board, moves, kind)).toEqual(expected);
  });

  test('of several with conditions, the one that held when it happened', () => {
    const deadly = `${YOU} / FIRE ON ICE IS DEFEAT / FIRE ON MIAU IS DEFEAT`;
    expect(told(deadly, 'miau fire', 'R', 'destroy')).toEqual(['defeat: FIRE ON MIAU IS DEFEAT']);
    const pushed = `${YOU} / ROCK ON BOX IS PUSH / ROCK ON ICE IS PUSH`;
    expect(told(pushed, 'miau ice+rock box', 'R', 'move')[0]).toBe('push: ROCK ON ICE IS PUSH');
  });
});

test('a blocked step tells what was pushed, and against what', () => {
  const jam = (rules, board) => game(`${YOU} / ROCK IS PUSH / ${rules}`, board).play('R').events[0];
  const rock = { name: 'ROCK', type: 'object' };
  expect(jam('WALL IS STOP', 'miau rock wall')).toMatchObject({ pushing: rock, obstacle: { name: 'WALL' } });
  expect(jam('WALL IS STOP', 'miau rock+wall')).toMatchObject({ pushing: null, rule: 'WALL IS STOP' });
  expect(jam('EMPTY IS STOP', 'miau rock .')).toMatchObject({ by: null, obstacle: { name: 'EMPTY' } });
  expect(jam('WALL IS STOP', 'miau rock WIN')).toMatchObject({ pushing: rock, obstacle: null, rule: null });
});

test('whatever a word causes names a sentence that stood on the board', () => {
  const needsNone = ({ kind, cause, obstacle, status }) =>
    ['push', 'overflow', 'level'].includes(cause) ||
    kind === 'turn' ||
    (kind === 'blocked' && (obstacle === null || obstacle.name === 'LEVEL')) ||
    status === 'infinite-loop' ||
    status === 'too-complex';
  const names = (level, moves) => {
    const simulation = new Simulation(level);
    for (const move of moves) {
      const stood = simulation.rules().map(({ text }) => text);
      const events = simulation.step(move);
      stood.push(...events.filter(({ kind }) => kind === 'rule-made').map(({ rule }) => rule));
      const named = events
        .filter((event) => event.rule !== null || !needsNone(event))
        .map(({ rule }) => rule);
      expect(stood).toEqual(expect.arrayContaining(named));
    }
  };
  fc.assert(fc.property(randomLevels(), randomMoves, names), { seed: 12, numRuns: 300 });
});
