import { Simulation } from '../engine/index.ts';
import { quote } from '../text/index.ts';
import type { Pack } from './types.ts';
import { asFirstFound } from './world/world.ts';

/** Starts a proof or a map, as a new player finds it. It throws a RangeError if the pack has none with that id. */
export function createSimulation(pack: Pack, id: string): Simulation {
  const board = asFirstFound(pack, id);
  if (!board) throw new RangeError(`the pack ${quote(pack.id)} has no proof ${quote(id)}`);
  return new Simulation(board.level);
}
