import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from './index.ts';
import {
  crowdedLevels,
  randomLevels,
  randomMaps,
  randomMoves,
  WORDS_IN_PLAY,
} from './testing/random-levels.ts';

/** On mixtures, on crowds, on maps, and then with each word in force. */
function holds(name, check) {
  test(
    name,
    () => {
      const seed = 20_261_231;
      fc.assert(fc.property(fc.oneof(randomLevels(), crowdedLevels), randomMoves, check), {
        seed,
        numRuns: 150,
      });
      fc.assert(fc.property(randomMaps(), randomMoves, check), { seed, numRuns: 60 });
      WORDS_IN_PLAY.forEach((word, index) => {
        const levels = randomLevels({ word, sentences: 2, rows: 3, pieces: 10 });
        fc.assert(fc.property(levels, randomMoves, check), { seed: seed + index, numRuns: 2 });
      });
    },
    60_000,
  );
}

// As text, since comparing strings is far quicker than comparing trees.
function stateOf(simulation) {
  const { status, turn } = simulation;
  return JSON.stringify([
    status,
    turn,
    simulation.hash(),
    simulation.levelState(),
    simulation.rules(),
    piecesOf(simulation),
  ]);
}

function piecesOf(simulation) {
  return simulation
    .entities()
    .map(({ id, name, type, x, y, heading }) => ({ id, name, type, x, y, heading }));
}

function trace(simulation, moves) {
  return moves.map((move) => JSON.stringify(simulation.step(move)) + stateOf(simulation));
}

holds('the optimisations change nothing', (level, moves) => {
  expect(trace(new Simulation(level), moves)).toEqual(
    trace(new Simulation(level, { optimised: false }), moves),
  );
});

holds('a replay is exact, after a reset and in a clone too', (level, moves) => {
  const simulation = new Simulation(level);
  const first = trace(simulation, moves);
  simulation.reset();
  expect(trace(simulation, moves.slice(0, 5))).toEqual(first.slice(0, 5));
  expect(trace(simulation.clone(), moves.slice(5))).toEqual(first.slice(5));
  expect(trace(simulation, moves.slice(5))).toEqual(first.slice(5));
});

holds('undo is exact, and play goes on from there as it did before', (level, moves) => {
  const simulation = new Simulation(level);
  const states = [stateOf(simulation)];
  const counted = [];
  for (const move of moves) {
    simulation.step(move);
    if (simulation.turn > counted.length) {
      counted.push(move);
      states.push(stateOf(simulation));
    }
    expect(stateOf(simulation)).toBe(states.at(-1));
  }
  while (simulation.undo()) expect(stateOf(simulation)).toBe(states[simulation.turn]);
  expect(simulation.turn).toBe(0);
  for (const move of counted) {
    simulation.step(move);
    expect(stateOf(simulation)).toBe(states[simulation.turn]);
  }
});

holds('IDs are never reused', (level, moves) => {
  const simulation = new Simulation(level);
  const ids = simulation.entities().map((entity) => entity.id);
  for (const move of moves) {
    for (const event of simulation.step(move)) if (event.kind === 'create') ids.push(event.id);
  }
  expect(new Set(ids).size).toBe(ids.length);
});

holds('the events alone explain each new state', (level, moves) => {
  const simulation = new Simulation(level);
  const pieces = new Map(piecesOf(simulation).map((piece) => [piece.id, piece]));
  const rules = new Set(simulation.rules().map((rule) => rule.text));
  let status = 'playing';
  let pose = { slideX: 0, slideY: 0, quarterTurns: 0, heading: 'down' };

  for (const move of moves) {
    for (const { kind, rule, ...event } of simulation.step(move)) {
      const { id, name, type, at, heading } = event;
      const piece = pieces.get(id);
      if (kind === 'move') {
        expect([piece.x, piece.y]).toEqual([event.from.x, event.from.y]);
        Object.assign(piece, event.to);
      } else if (kind === 'turn') piece.heading = heading;
      else if (kind === 'transform') Object.assign(piece, { name, type });
      else if (kind === 'create') pieces.set(id, { id, name, type, ...at, heading });
      else if (kind === 'destroy') expect(pieces.delete(id)).toBe(true);
      else if (kind === 'rule-made') rules.add(rule);
      else if (kind === 'rule-broken') expect(rules.delete(rule)).toBe(true);
      else if (kind === 'level') pose = event;
      else if (kind === 'status') status = event.status;
    }
    expect(JSON.stringify([...pieces.values()])).toBe(
      JSON.stringify(piecesOf(simulation).sort((a, b) => a.id - b.id)),
    );
    expect(rules).toEqual(new Set(simulation.rules().map((rule) => rule.text)));
    expect(status).toBe(simulation.status);
    expect(simulation.levelState()).toMatchObject(pose);
  }
});
