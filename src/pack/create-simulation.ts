import { Simulation } from '../engine/index.ts';
import type { Pack } from './types.ts';
import { quote } from '../text/index.ts';

/** Starts a proof. It throws a RangeError if the pack has none with that id. */
export function createSimulation(pack: Pack, proofId: string): Simulation {
  const proof = pack.proofs.find(({ id }) => id === proofId);
  if (proof === undefined) throw new RangeError(`the pack ${quote(pack.id)} has no proof ${quote(proofId)}`);
  return new Simulation(proof.level);
}
