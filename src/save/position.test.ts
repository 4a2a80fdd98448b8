import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from '../engine/index.ts';
import { levelOf } from '../engine/testing/game.ts';
import { randomLevels, randomMaps, randomMoves, WORDS_IN_PLAY } from '../engine/testing/random-levels.ts';
import { PositionError, restorePosition, savePosition } from './position.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const stateOf = (simulation) =>
  JSON.stringify([simulation.hash(), simulation.turn, simulation.entities(), simulation.levelState()]);
const detours = fc.array(fc.constantFrom('none', 'none', 'clone', 'clone', 'undo', 'reset'), {
  maxLength: 12,
});

function restoresAlike(levels, numRuns) {
  const property = fc.property(levels, randomMoves, detours, randomMoves, (level, before, between, after) => {
    let original = new Simulation(level);
    before.forEach((move, at) => {
      original.step(move);
      if (between[at] === 'clone') original = original.clone();
      else if (between[at] === 'undo') original.undo();
      else if (between[at] === 'reset' && at < 3) original.reset();
    });
    const restored = restorePosition(new Simulation(throughJson(level)), throughJson(savePosition(original)));
    expect(stateOf(restored)).toBe(stateOf(original));
    for (const move of after)
      expect(JSON.stringify(restored.step(move))).toBe(JSON.stringify(original.step(move)));
    do expect(restored.hash()).toBe(original.hash());
    while (original.undo() && restored.undo());
  });
  fc.assert(property, { seed: 17, numRuns });
}

test('a restored position plays and undoes as the original does, with each word in force', () => {
  expect.hasAssertions();
  for (const word of WORDS_IN_PLAY) restoresAlike(randomLevels({ word, sentences: 2 }), 2);
  restoresAlike(randomMaps(), 10);
});

const start = new Simulation(levelOf('MIAU IS YOU / FLAG IS WIN / miau . . flag'));
const saved = { format: 1, board: 'ddc8d4b9', moves: 'RR', check: '712e4f12' };

test('a position of format 1 opens, and can undo the turns before a clone', () => {
  const restored = restorePosition(start, saved);
  expect(savePosition(restored.clone())).toEqual(saved);
  expect([restored.undo(), restored.undo(), restored.undo()]).toEqual([true, true, false]);
  expect(start.turn).toBe(0);
});

test.each([
  [null, 'position-invalid'],
  [JSON.stringify(saved), 'position-invalid'],
  [{ ...saved, moves: 'RZ' }, 'position-invalid'],
  [{ ...saved, check: undefined }, 'position-invalid'],
  [{ format: 2 }, 'position-newer'],
  [savePosition(new Simulation(levelOf('MIAU IS YOU / miau'))), 'position-foreign'],
  [{ ...saved, moves: 'RL' }, 'position-differs'],
])('refuses %j', (data, code) => {
  expect(() => restorePosition(start, data)).toThrow(new PositionError(code));
});
