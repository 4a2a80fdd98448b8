import { createSimulation } from '../src/index.ts';
import { solve } from '../src/solver/solve.ts';
import { loadCases } from './cases.ts';
import { cpuSeconds, median, printTable } from './measure.ts';

const SETS = [
  { name: 'keke', seconds: 1, target: '88', peer: '69' },
  { name: 'tier-1', seconds: 30, target: '25', peer: '' },
  { name: 'tier-2', seconds: 30, target: '', peer: '' },
  { name: 'tier-3', seconds: 30, target: '', peer: '' },
];

/** With no names, every set. The settings are the same for every level, and stored solutions are not read. */
export async function benchSolver(names: readonly string[]): Promise<void> {
  const rows: (string | number)[][] = [
    ['', 'seconds each', 'solved', 'median seconds', 'target', 'best peer'],
  ];
  for (const { name, seconds, target, peer } of SETS) {
    if (names.length > 0 && !names.includes(name)) continue;
    const pack = await loadCases(name);
    const times: number[] = [];
    for (const { id } of pack.proofs) {
      let foundAt: number | undefined;
      const verdict = solve(createSimulation(pack, id), {
        seconds,
        clock: cpuSeconds,
        onProgress: (progress) => {
          if (progress.solution) foundAt ??= progress.seconds;
        },
      });
      if (foundAt !== undefined && foundAt <= seconds) times.push(foundAt);
      console.error(
        `${name} ${id}: ${verdict.result}, ${verdict.states} states, ${verdict.seconds.toFixed(1)} s`,
      );
    }
    rows.push([name, seconds, `${times.length} of ${pack.proofs.length}`, median(times) ?? '', target, peer]);
  }
  printTable('The solver, in CPU time', rows);
}
