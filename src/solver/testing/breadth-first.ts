import { MOVES } from '../../engine/headings.ts';
import { Simulation } from '../../engine/index.ts';

/** Everything that can affect play, with things in order of age. It shares nothing with the solver's keys. */
function describeFully({ board }) {
  const things = board.grid
    .things()
    .map(({ id, kind, cell, heading, memory }) => [id, kind, cell, heading, memory]);
  const { slideX: _x, slideY: _y, ...standing } = board.standing;
  const rules = [board.rules.rules.map(({ text }) => text), board.rules.cast.map(({ text }) => text)];
  return JSON.stringify([things, standing, rules, board.nextId], (_, value) =>
    value instanceof Map ? [...value] : value,
  );
}

/**
 * The length of the shortest win, or null. `depth` is how many moves were tried in every way before the
 * states ran out, and Infinity if every position was met. `onStep` sees the simulation after each move, and its events.
 */
export function breadthFirst(level, mostStates, onStep = null) {
  const simulation = new Simulation(level);
  const words = level.pieces.map(({ name }) => name);
  const moves = MOVES.filter(
    (move) => move.length === 1 || (words.includes('YOU2') && (move.length === 2 || words.includes('AUTO'))),
  );
  const seen = new Set([describeFully(simulation)]);
  const paths = [[]];
  for (const path of paths) {
    if (paths.length > mostStates || path.length > 40) return { shortest: null, depth: path.length };
    simulation.reset();
    for (const move of path) simulation.step(move);
    const { turn } = simulation;
    for (const move of moves) {
      const events = simulation.step(move);
      onStep?.(simulation, events);
      if (simulation.status === 'won') return { shortest: path.length + 1, depth: path.length + 1 };
      if (simulation.status === 'playing' && seen.size < seen.add(describeFully(simulation)).size)
        paths.push([...path, move]);
      if (simulation.turn > turn) simulation.undo();
    }
  }
  return { shortest: null, depth: Infinity };
}
