import { motiveFor } from '../questions/causes.ts';
import { companions, crowdedCandidates, holders, is } from '../questions/facts.ts';
import { motiveOf } from '../motives.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';

const { STILL, TELE } = TRAITS;
export const TELEPORTING = motiveOf('TELE', 'teleport');

export function teleport(board: Board): void {
  if (crowdedCandidates(board, TELE).length === 0) return;
  const padsByNoun = new Map<number, Thing[]>();
  const pads = holders(board, TELE).map((pad) => {
    const network = padsByNoun.get(pad.noun) ?? [];
    padsByNoun.set(pad.noun, network);
    return { pad, network, place: network.push(pad) - 1, motive: motiveFor(board, pad, TELEPORTING) };
  });

  const sent = new Set<Thing>();
  for (const { pad, network, place, motive } of pads) {
    if (network.length < 2) continue;
    for (const rider of companions(board, pad)) {
      if (
        rider.noun === pad.noun ||
        sent.has(rider) ||
        rider.sentBackIn === board.turnStamp ||
        is(board, rider, STILL)
      )
        continue;
      sent.add(rider);
      const pick = board.draw(network.length - 1);
      const { cell } = network[pick < place ? pick : pick + 1];
      if (cell !== rider.cell) board.move(rider, cell, motive);
    }
  }
}
