import { Simulation } from '../src/engine/index.ts';
import { createSimulation, type Level, type Move } from '../src/index.ts';
import { Session } from '../src/play/session.ts';
import { loadCases, SOLVED_SETS } from './cases.ts';
import { cpuSeconds, median, printTable, randomMoves } from './measure.ts';

const WALK_LENGTH = 100;
const WALKS = Array.from({ length: 1_000 }, (_, seed) => randomMoves(WALK_LENGTH, seed * 7_919 + 1));
const SAMPLES = 5;
const SAMPLE_SECONDS = 1;

function walk(simulation: Simulation, moves: readonly Move[]): void {
  simulation.reset();
  for (const move of moves) {
    // A step after the end would cost nothing, and flatter the figure.
    if (simulation.status !== 'playing') simulation.reset();
    simulation.step(move);
  }
}

function turnsPerSecond(simulations: readonly Simulation[]): number {
  let walks = 0;
  const sample = (): number => {
    const start = cpuSeconds();
    const first = walks;
    while (cpuSeconds() - start < SAMPLE_SECONDS) {
      for (let round = 0; round < 5; round++, walks++) {
        for (const simulation of simulations) walk(simulation, WALKS[walks % WALKS.length]);
      }
    }
    return ((walks - first) * simulations.length * WALK_LENGTH) / (cpuSeconds() - start);
  };
  sample();
  return median(Array.from({ length: SAMPLES }, sample));
}

/** Each turn's time is its median over several replays, so that a collection does not pass for a slow turn. */
async function slowestTurn(): Promise<{ milliseconds: number; where: string }> {
  let slowest = { milliseconds: 0, where: '' };
  const packs = await Promise.all(SOLVED_SETS.map(loadCases));
  for (const isWarm of [false, true]) {
    for (const pack of packs) {
      for (const { id, solution = [] } of pack.proofs) {
        const replays = Array.from({ length: SAMPLES }, () => {
          const simulation = createSimulation(pack, id);
          return solution.map((move) => {
            const start = performance.now();
            simulation.step(move);
            return performance.now() - start;
          });
        });
        solution.forEach((_, turn) => {
          const milliseconds = median(replays.map((times) => times[turn]));
          if (isWarm && milliseconds > slowest.milliseconds) slowest = { milliseconds, where: id };
        });
      }
    }
  }
  return slowest;
}

function heapBytes(): number {
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Plays as the game does, so the history of facings counts too. */
function historyMegabytes(session: Session, turns: number): number {
  const moves = randomMoves(turns * 10, 1);
  const before = heapBytes();
  for (const move of moves) {
    if (session.turn === turns) break;
    session.step(move);
    if (session.status !== 'playing') session.undo();
  }
  const megabytes = (heapBytes() - before) / 1e6;
  if (session.turn !== turns) throw new Error(`The history has only ${session.turn} moves.`);
  return megabytes;
}

/** Five copies across and two down. Only the first keeps its words, so the rules stay the same. */
function tenfold(level: Level): Level {
  const pieces = Array.from({ length: 10 }, (_, copy) =>
    level.pieces
      .filter((piece) => copy === 0 || piece.type === 'object')
      .map((piece) => ({
        ...piece,
        x: piece.x + (copy % 5) * level.width,
        y: piece.y + Math.floor(copy / 5) * level.height,
      })),
  ).flat();
  return { ...level, width: level.width * 5, height: level.height * 2, pieces };
}

export async function benchEngine(): Promise<void> {
  const keke = await loadCases('keke');
  const speed = await loadCases('speed');
  const full = speed.proofs.find((proof) => proof.id === 'full')!;
  const onFull = turnsPerSecond([createSimulation(speed, 'full')]);
  printTable('Turns a second of CPU time. The peers were measured on a Cortex-A78.', [
    ['', 'MIAU', 'target', "Keke's simulator", 'baba-is-auto', 'phonowell'],
    [
      'keke.json',
      turnsPerSecond(keke.proofs.map(({ id }) => createSimulation(keke, id))),
      500_000,
      475_000,
      235_000,
      2_600,
    ],
    ['full', onFull, 250_000, 57_500, 60_000, 347],
    ['huge', turnsPerSecond([createSimulation(speed, 'huge')]), 30_000, 715, 7_050, 28],
  ]);

  const rateOver = async (name: string): Promise<number> => {
    const pack = await loadCases(name);
    return turnsPerSecond(pack.proofs.map(({ id }) => createSimulation(pack, id)));
  };
  const onTierTwo = await rateOver('tier-2');
  printTable("Turns a second on the original's levels", [
    ['', 'MIAU', 'target'],
    ['tier-2.json', onTierTwo, ''],
    ['editor-words.json', await rateOver('editor-words'), onTierTwo / 2],
  ]);

  const { milliseconds, where } = await slowestTurn();
  printTable('Bounds', [
    ['', 'MIAU', 'at most'],
    [`slowest turn of any solution, ms (${where})`, milliseconds, 2],
    ['10,000 moves of history on full, MB', historyMegabytes(new Session(speed, full), 10_000), 10],
    [
      'cost of a turn on ten copies of full',
      onFull / turnsPerSecond([new Simulation(tenfold(full.level))]),
      10,
    ],
  ]);
}
