import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import type { Move } from '../src/index.ts';

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export const PLAIN_MOVES: readonly Move[] = ['U', 'D', 'L', 'R', 'W'];

/** The same moves on every run. */
export function randomMoves(count: number, seed: number, among: readonly Move[] = PLAIN_MOVES): Move[] {
  let state = seed;
  return Array.from({ length: count }, () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return among[Math.floor((state / 2 ** 32) * among.length)];
  });
}

export function machine(): string {
  let { model } = cpus()[0];
  // Node cannot name Arm processors on Linux.
  if (process.platform === 'linux' && model === 'unknown') {
    model = /Model name:\s*(.*)/.exec(execFileSync('lscpu', { encoding: 'utf8' }))?.[1] ?? model;
  }
  return `${model}, Node ${process.versions.node}`;
}

export function printTable(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) =>
    row.map((cell) =>
      typeof cell === 'number' ? cell.toLocaleString('en', { maximumSignificantDigits: 3 }) : cell,
    ),
  );
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  console.log(`\n${title}`);
  for (const row of cells) {
    console.log(
      row.map((cell, at) => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]))).join('  '),
    );
  }
}
