import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { dist } from '../../scripts/dist.ts';
import { median, printTable } from '../measure.ts';
import { CALLS } from './calls.ts';
import { asScript, manyProofs, oneBoard, SCALES, type Scale } from './inputs.ts';

interface Usage {
  readonly seconds: number;
  readonly megabytes: number;
}

type Row = (string | number)[];

const RUNS = 3;
const HEADINGS: Row = ['', 'usual: ms', 'MB', 'ten times: ms', 'MB'];

/** The arguments of `miau`. The packs are those that `measureCommand` writes. */
const COMMANDS: Record<string, string> = {
  '--version': '--version',
  new: 'new new.cjs',
  play: 'play proofs.cjs --no-open --port 0',
  'check, JSON': 'check proofs.json',
  'check, CommonJS': 'check proofs.cjs',
  run: 'run board.json --proof p0 --moves R20',
  'run, traced': 'run board.json --proof p0 --moves R20 --trace',
  solve: 'solve board.json',
  'render, PNG': 'render board.json --proof p0 -o out.png',
  'render, GIF': 'render board.json --proof p0 --moves R20 -o out.gif',
  export: 'export proofs.json -o out.html',
};

/** Runs Node to its end or, if it is a server, until it says where it is. */
async function runNode(args: readonly string[], cwd?: string): Promise<Usage & { output: string }> {
  const reporter = new URL('./report-usage.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', reporter, ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const streams = child.stdio.slice(1) as Readable[];
  if (args.includes('play')) streams[0].once('readable', () => child.kill());
  const [[status], output, errors, usage] = await Promise.all([once(child, 'exit'), ...streams.map(text)]);
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}: ${errors}`);
  return { ...JSON.parse(usage), output };
}

async function measureCommand(command: string, scale: Scale): Promise<Usage> {
  const folder = await mkdtemp(join(tmpdir(), 'miau-bench-'));
  try {
    await writeFile(join(folder, 'proofs.json'), manyProofs(scale));
    await writeFile(join(folder, 'proofs.cjs'), asScript(manyProofs(scale)));
    await writeFile(join(folder, 'board.json'), oneBoard(scale));
    return await runNode([join(dist, 'node', 'cli.js'), ...command.split(' ')], folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function measureCall(name: string, scale: Scale): Promise<Usage> {
  const { output, megabytes } = await runNode([
    join(import.meta.dirname, 'time-call.js'),
    name,
    String(scale),
  ]);
  return { seconds: Number(output), megabytes };
}

/** The median milliseconds and megabytes at each scale. */
async function figures(scales: readonly Scale[], measure: (scale: Scale) => Promise<Usage>): Promise<Row> {
  const cells: Row = [];
  for (const scale of scales) {
    const runs: Usage[] = [];
    while (runs.length < RUNS) runs.push(await measure(scale));
    cells.push(
      1000 * median(runs.map(({ seconds }) => seconds)),
      median(runs.map(({ megabytes }) => megabytes)),
    );
  }
  return scales.length === SCALES.length ? cells : [...cells, '', ''];
}

/** With names, only the rows that start with one of them. */
export async function benchCommands(names: readonly string[]): Promise<void> {
  const isWanted = (row: string): boolean => names.length === 0 || names.some((name) => row.startsWith(name));

  const commands = [HEADINGS, ['Node alone', ...(await figures([1], () => runNode(['--eval', '0'])))]];
  for (const [name, command] of Object.entries(COMMANDS)) {
    if (!isWanted(name)) continue;
    const scales = /\b(proofs|board)\./.test(command) ? SCALES : SCALES.slice(0, 1);
    commands.push([name, ...(await figures(scales, (scale) => measureCommand(command, scale)))]);
  }
  printTable('Commands: CPU time and peak memory of the process', commands);

  const calls = [HEADINGS];
  for (const name of Object.keys(CALLS).filter(isWanted)) {
    calls.push([name, ...(await figures(SCALES, (scale) => measureCall(name, scale)))]);
  }
  printTable('The library: CPU time of a call, and peak memory of a process that repeats it', calls);
}
