import { Simulation } from '../engine/index.ts';
import { boardFingerprint, fingerprint } from './fingerprint.ts';
import { isMoves, splitMoves } from './moves.ts';
import { fieldsOf } from './record.ts';

const FORMAT = 1;

/** A position as plain data. Only moves advance a game, so they bring back all that it remembers. */
export interface SavedPosition {
  readonly format: typeof FORMAT;
  /** A fingerprint of the starting board. */
  readonly board: string;
  /** Those that stand, from the start. */
  readonly moves: string;
  /** A fingerprint of where they led. */
  readonly check: string;
}

const MESSAGES = {
  'position-invalid': 'this is not a position that savePosition gave',
  'position-newer': 'this position was saved by a newer version of MIAU',
  'position-foreign': 'this position is of another proof, or the board has changed since it was saved',
  'position-differs': 'the moves of this position no longer lead to it: the data or the rules have changed',
};

export class PositionError extends Error {
  override readonly name = 'PositionError';
  readonly code: keyof typeof MESSAGES;

  constructor(code: PositionError['code']) {
    super(MESSAGES[code]);
    this.code = code;
  }
}

/** Unlike `hash()`, it is the same in every version. */
function checkOf(simulation: Simulation): string {
  const things = simulation
    .entities()
    .map(({ name, type, x, y, heading }) => name + type[0] + x + heading[0] + y);
  return fingerprint([simulation.status, simulation.turn, things]);
}

export function savePosition(simulation: Simulation): SavedPosition {
  return {
    format: FORMAT,
    board: boardFingerprint(simulation),
    moves: simulation.moves().join(''),
    check: checkOf(simulation),
  };
}

/** Gives a new simulation. `simulation` is any of the same proof, and is left as it is. It throws a `PositionError`. */
export function restorePosition(simulation: Simulation, saved: unknown): Simulation {
  const { format, board, moves, check } = fieldsOf(saved);
  if (typeof format === 'number' && format > FORMAT) throw new PositionError('position-newer');
  if (format !== FORMAT || typeof board !== 'string' || !isMoves(moves) || typeof check !== 'string')
    throw new PositionError('position-invalid');
  if (board !== boardFingerprint(simulation)) throw new PositionError('position-foreign');
  const restored = new Simulation(simulation.level);
  for (const move of splitMoves(moves)) restored.step(move);
  if (checkOf(restored) !== check) throw new PositionError('position-differs');
  return restored;
}
