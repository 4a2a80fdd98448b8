import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOVES, WAIT } from './headings.ts';
import { History } from './history.ts';
import { openBoard } from './opening.ts';
import { hashOf } from './state/hash.ts';
import { levelOf } from './testing/game.ts';
import { crowdedLevels, randomLevels, randomMoves } from './testing/random-levels.ts';
import { describeEntities, describeLevel } from './view.ts';

function open(level, journalLength) {
  const { board, opening } = openBoard(level);
  const state = () => JSON.stringify([describeEntities(board), describeLevel(board), hashOf(board)]);
  return { board, state, history: new History(board, opening, journalLength) };
}

test('undo through checkpoints gives every earlier position', () => {
  const undoes = (level, moves) => {
    const { board, state, history } = open(level, 3);
    const states = [state()];
    for (const move of moves) {
      if (board.standing.status === 'playing') history.play(MOVES.indexOf(move), null);
      states[history.length] = state();
    }
    while (history.undo()) expect(state()).toBe(states[history.length]);
    expect(history.length).toBe(0);
  };
  fc.assert(fc.property(fc.oneof(randomLevels(), crowdedLevels), randomMoves, undoes), {
    seed: 11,
    numRuns: 100,
  });
});

test('a long game keeps a short journal and few checkpoints, and still undoes to its start', () => {
  const { board, state, history } = open(levelOf('ROCK IS MOVE . . . . / rock . rock'), 10);
  const states = Array.from({ length: 1_000 }, () => {
    const before = state();
    history.play(WAIT, null);
    return before;
  });
  expect(board.changedThings.length).toBeLessThan(20);
  expect(history.checkpoints.length).toBeLessThanOrEqual(32);
  while (history.undo()) expect(state()).toBe(states.pop());
  expect(states).toEqual([]);
});
