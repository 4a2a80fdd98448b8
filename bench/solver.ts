import { Simulation } from '../src/engine/index.ts';
import { solve, type Proof } from '../src/index.ts';
import { bundledProofs, loadCases } from './cases.ts';
import { cpuSeconds, median, printTable } from './measure.ts';

/** The seconds for each level. */
const SETS = { keke: 1, bundled: 10, 'tier-1': 30, 'tier-2': 30, 'tier-3': 30, 'editor-words': 10 };
const QUICK_SECONDS = 3;

interface Result {
  /** Every third level of each tier is never used for tuning. */
  readonly isKeptOut: boolean;
  /** To the first win. Infinite without one. */
  readonly seconds: number;
  /** Of the last win's length to the recorded one's. */
  readonly ratio: number;
}

function attempt({ id, level, solution: recorded = [] }: Proof, seconds: number, isKeptOut: boolean): Result {
  let foundAt = Infinity;
  const { result, solution } = solve(new Simulation(level), {
    seconds,
    clock: cpuSeconds,
    onProgress: (progress) => {
      if (progress.solution && progress.seconds <= seconds) foundAt = Math.min(foundAt, progress.seconds);
    },
  });
  console.error([id, result, foundAt.toFixed(2), solution?.length, recorded.length, isKeptOut].join('\t'));
  return { isKeptOut, seconds: foundAt, ratio: (solution?.length ?? NaN) / recorded.length };
}

function rowOf(name: string, results: readonly Result[]): (string | number)[] {
  const won = results.filter(({ seconds }) => seconds < Infinity);
  return [
    name,
    results.length,
    won.filter(({ seconds }) => seconds <= QUICK_SECONDS).length,
    won.length,
    median(won.map(({ seconds }) => seconds)) ?? '',
    median(won.map(({ ratio }) => ratio)) ?? '',
  ];
}

/** With no names, every set. The settings are the same for every level, and the search reads no stored solution. */
export async function benchSolver(names: readonly string[]): Promise<void> {
  const rows: (string | number)[][] = [
    ['', 'levels', `won in ${QUICK_SECONDS} s`, 'won', 'median seconds', 'median length'],
  ];
  const addRows = (name: string, results: readonly Result[]): void => {
    const keptOut = results.filter(({ isKeptOut }) => isKeptOut);
    rows.push(rowOf(name, results), ...(keptOut.length > 0 ? [rowOf('  kept out of tuning', keptOut)] : []));
  };
  const tiers: Result[] = [];
  for (const [name, seconds] of Object.entries(SETS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const proofs = name === 'bundled' ? await bundledProofs() : (await loadCases(name)).proofs;
    const keepsOut = name.startsWith('tier');
    const results = proofs.map((proof, index) => attempt(proof, seconds, keepsOut && index % 3 === 2));
    if (name.startsWith('tier')) tiers.push(...results);
    addRows(`${name}, ${seconds} s each`, results);
  }
  if (tiers.length > 0) addRows('these tiers together', tiers);
  printTable('The solver, in CPU time', rows);
}
