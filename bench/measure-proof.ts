import { Simulation, type Move } from '../src/engine/index.ts';
import type { Proof } from '../src/pack/types.ts';
import { findShortcuts, solve, type Shortcut } from '../src/solver/index.ts';
import { cpuSeconds, PLAIN_MOVES, randomMoves } from './measure.ts';

const SHORTEST_SECONDS = 30;
const SHORTCUT_SECONDS = 60;
const BOTH_SETS: readonly Move[] = [...PLAIN_MOVES, "U'", "D'", "L'", "R'"];

export interface Measures {
  /** The shortest win that the solver found, without the stored one. */
  readonly best: readonly Move[] | null;
  readonly shortest: boolean;
  /** The positions that it met before its first win. It is the same on every machine. */
  readonly effort: number | null;
  readonly shortcuts: readonly Shortcut[];
  /** How many of 1,000 random walks of 200 moves win. */
  readonly luckyWalks: number;
}

function walksOn({ level }: Proof): Move[][] {
  const among = level.pieces.some(({ name }) => name === 'YOU2') ? BOTH_SETS : PLAIN_MOVES;
  return Array.from({ length: 1_000 }, (_, seed) => randomMoves(200, seed * 7_919 + 1, among));
}

function isLucky(simulation: Simulation, moves: readonly Move[]): boolean {
  simulation.reset();
  for (const move of moves) simulation.step(move);
  return simulation.status === 'won';
}

export function measureProof(proof: Proof): Measures {
  const start = new Simulation(proof.level);
  let effort: number | null = null;
  const { solution: best, shortest } = solve(start, {
    seconds: SHORTEST_SECONDS,
    shortest: true,
    clock: cpuSeconds,
    onProgress: ({ solution, states }) => {
      if (solution) effort ??= states;
    },
  });
  const { shortcuts } = findShortcuts(start, proof, {
    seconds: SHORTCUT_SECONDS,
    clock: cpuSeconds,
    wins: best ? [best] : [],
  });
  return {
    best,
    shortest,
    effort,
    shortcuts,
    luckyWalks: walksOn(proof).filter((moves) => isLucky(start, moves)).length,
  };
}
