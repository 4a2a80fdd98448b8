import { Simulation } from '../src/engine/index.ts';
import type { Level } from '../src/index.ts';
import { HEAVY_BOARDS } from './heavy-boards.ts';
import { cpuSeconds, median, printTable, randomMoves } from './measure.ts';

const SIZES = [
  { width: 40, height: 40 },
  { width: 128, height: 128 },
];
const MOVES = randomMoves(12, 5);
const REPLAYS = 5;

/** In milliseconds. Each turn's time is its median over the replays, the first of which is cold. */
function slowestTurn(level: Level): number {
  const simulation = new Simulation(level);
  const replays = Array.from({ length: REPLAYS }, () => {
    simulation.reset();
    return MOVES.map((move) => {
      const start = cpuSeconds();
      simulation.step(move);
      if (simulation.status !== 'playing') throw new Error(`Play ended as ${simulation.status}.`);
      return (cpuSeconds() - start) * 1e3;
    });
  });
  return Math.max(...MOVES.map((_, turn) => median(replays.map((times) => times[turn]))));
}

/** With words, only the boards whose names hold one of them. */
export async function benchHeavyTurns(words: readonly string[]): Promise<void> {
  const boards = Object.entries(HEAVY_BOARDS).filter(
    ([name]) => words.length === 0 || words.some((word) => name.includes(word)),
  );
  printTable('The slowest turn on heavy boards, in ms of CPU time. The aim is at most 50.', [
    ['', ...SIZES.map(({ width, height }) => `${width} x ${height}`)],
    ...boards.map(([name, levelOf]) => [name, ...SIZES.map((size) => slowestTurn(levelOf(size)))]),
  ]);
}
