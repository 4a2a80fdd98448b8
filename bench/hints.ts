import { Simulation, type Move } from '../src/engine/index.ts';
import { solve, type Proof } from '../src/index.ts';
import { diagnose } from '../src/solver/hints/diagnose.ts';
import { bundledProofs } from './cases.ts';
import { cpuSeconds, median, printTable, randomMoves } from './measure.ts';

/** How far along its stored solution each proof is played first. */
const SHARES_PLAYED = [0, 0.5];
const STRAY_PUSHES = 6;
const MOST_STRAY_MOVES = 400;
/** As much as the page gives its first worker. */
const MEGABYTES = 96;

/** Random moves follow until a few have pushed something. One that ends play or takes away control is undone. */
function ruin({ level, solution = [] }: Proof, sharePlayed: number, seed: number): Move[] {
  const simulation = new Simulation(level);
  for (const move of solution.slice(0, Math.floor(solution.length * sharePlayed))) simulation.step(move);
  let pushes = 0;
  for (const move of randomMoves(MOST_STRAY_MOVES, seed)) {
    const { turn } = simulation;
    const events = simulation.step(move);
    if (simulation.turn === turn) continue;
    if (simulation.status !== 'playing' || !simulation.anythingIsYou()) simulation.undo();
    else if (
      events.some((event) => event.kind === 'move' && event.cause === 'push') &&
      ++pushes === STRAY_PUSHES
    )
      break;
  }
  return [...simulation.moves()];
}

/** Asks "Can I still win?" of seeded ruined positions, as the page does but on one thread. */
export async function benchHints(ids: readonly string[]): Promise<void> {
  const times = { winnable: [] as number[], lost: [] as number[], undecided: [] as number[] };
  for (const [index, proof] of (await bundledProofs()).entries()) {
    for (const share of ids.length === 0 || ids.includes(proof.id) ? SHARES_PLAYED : []) {
      const moves = ruin(proof, share, (index + share) * 7_918 + 1);
      const began = cpuSeconds();
      const routes = [{ from: [], moves: proof.solution ?? [] }];
      const { result } = await diagnose(
        { level: proof.level, moves, routes },
        { solve, megabytes: MEGABYTES, clock: cpuSeconds },
      );
      times[result].push(cpuSeconds() - began);
      console.error([proof.id, share, result, times[result].at(-1)!.toFixed(2)].join('\t'));
    }
  }
  printTable('Hints from ruined positions, in CPU time', [
    ['', 'positions', 'median seconds', 'most seconds'],
    ...Object.entries(times).map(([result, each]) => [
      result,
      each.length,
      median(each) ?? '',
      Math.max(0, ...each),
    ]),
  ]);
}
