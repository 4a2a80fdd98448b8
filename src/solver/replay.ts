import { meetsNeed, Simulation, type Level, type Move, type Need } from '../engine/search/index.ts';

export function positionAfter(level: Level, moves: readonly Move[]): Simulation {
  const simulation = new Simulation(level);
  for (const move of moves) simulation.step(move);
  return simulation;
}

/** Whether these moves win on the last of them, and never meet `avoid`. It leaves `start` as it is. */
export function wins(start: Simulation, moves: readonly Move[], avoid?: Need): boolean {
  const simulation = start.clone();
  for (const move of moves) {
    if (simulation.status !== 'playing') return false;
    const events = simulation.step(move);
    if (avoid && meetsNeed(events, avoid)) return false;
  }
  return simulation.status === 'won';
}
