import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from '../index.ts';
import { game } from '../testing/game.ts';
import { randomLevels } from '../testing/random-levels.ts';

const hashAfter = (rules, board, moves) => game(rules, board).play(moves).simulation.hash();

test('two ways to one position give one hash, in any simulation', () => {
  const [rules, board] = ['MIAU IS YOU / ROCK IS PUSH', '. . . / miau . . / . . rock'];
  expect(hashAfter(rules, board, 'URDR')).toBe(hashAfter(rules, board, 'RR'));
  expect(hashAfter(rules, board, 'R')).not.toBe(hashAfter(rules, board, 'RR'));
});

test('which of two like things is older counts, since it breaks ties', () => {
  const [rules, board] = ['ROCK IS MOVE', 'rock . rock:left'];
  // They meet in the middle every other turn, having changed sides.
  const places = (moves) =>
    game(rules, board)
      .play(moves)
      .all('rock')
      .map(({ x, heading }) => `${x} ${heading}`);
  expect(places('W1').toSorted()).toEqual(places('W3').toSorted());
  expect(places('W1')).not.toEqual(places('W3'));
  expect(hashAfter(rules, board, 'W1')).not.toBe(hashAfter(rules, board, 'W3'));
  expect(hashAfter(rules, board, 'W1')).toBe(hashAfter(rules, board, 'W5'));
});

function outlookOf(simulation) {
  const pieces = simulation
    .entities()
    .map(({ name, type, x, y, heading }) => `${name} ${type} ${x} ${y} ${heading}`);
  return `${simulation.status} ${simulation.hash()} ${pieces.sort()}`;
}

test('positions with one hash play alike', () => {
  let reunions = 0;
  const playAlike = (level) => {
    const futures = new Map();
    const queue = [new Simulation(level)];
    for (const simulation of queue) {
      const next = Array.from('UDLRW', (move) => {
        const copy = simulation.clone();
        copy.step(move);
        return copy;
      });
      const future = next.map(outlookOf).join();
      const known = futures.get(simulation.hash());
      futures.set(simulation.hash(), future);
      expect(future).toBe(known ?? future);
      if (known) reunions++;
      else if (queue.length < 60) queue.push(...next);
    }
  };
  fc.assert(fc.property(randomLevels({ rows: 2, columns: 4, pieces: 8 }), playAlike), {
    seed: 7,
    numRuns: 60,
  });
  expect(reunions).toBeGreaterThan(500);
});
