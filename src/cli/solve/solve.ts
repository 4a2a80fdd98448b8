import { availableParallelism, totalmem } from 'node:os';
import { asFirstFound } from '../../pack/world/world.ts';
import { INTERRUPTED, PACK_AT_FAULT } from '../exit.ts';
import { MESSAGES, type Effort } from '../messages.ts';
import { findProof, readOrReport } from '../pack-file.ts';
import type { Terminal } from '../terminal.ts';
import { nothingFound, type Settings } from './finding.ts';
import { runTasks } from './pool.ts';
import { exitStatus, findingJson, findingLines } from './report.ts';

interface Options {
  readonly proof?: string;
  readonly time: number;
  readonly memory: number;
  readonly jobs?: number;
  readonly shortest?: boolean;
  readonly shortcuts?: boolean;
  readonly json?: boolean;
}

const PROGRESS_MILLISECONDS = 250;

/** One a core, while their tables fit in half of the computer's memory. */
function defaultJobs(megabytes: number): number {
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(bytes / 2 / (megabytes * 2 ** 20))));
}

export async function solvePack(file: string, options: Options, terminal: Terminal): Promise<number> {
  const reading = await readOrReport(file, options, terminal);
  if (reading === undefined) return PACK_AT_FAULT;
  const { pack } = reading;
  const proofs =
    options.proof === undefined
      ? pack.proofs.map(({ id }) => asFirstFound(pack, id)!)
      : [findProof(pack, { ...options, proof: options.proof })];
  const { time: seconds, memory: megabytes, shortest = false, shortcuts = false } = options;
  const settings: Settings = { seconds, megabytes, shortest, shortcuts };

  const findings = proofs.map(({ id }) => nothingFound(id));
  const finished = new Set<number>();
  let printed = 0;
  const printNext = (): void => {
    if (!options.json)
      for (const line of findingLines(findings[printed], settings, proofs[printed])) terminal.print(line);
    printed++;
  };

  const began = performance.now();
  const effort = (): Effort => ({
    solved: findings.filter(({ result }) => result === 'solved').length,
    proofs: proofs.length,
    states: findings.reduce((sum, { states }) => sum + states, 0),
    seconds: (performance.now() - began) / 1000,
  });
  const ticker = setInterval(
    () => terminal.progress(MESSAGES.searching(effort(), proofs.length - finished.size)),
    PROGRESS_MILLISECONDS,
  );

  // Not `once`: under npx one Ctrl-C arrives twice, and the second must not cut the report short.
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.on('SIGINT', interrupt);
  try {
    const tasks = proofs.map((proof) => ({ ...settings, proof }));
    await runTasks(tasks, options.jobs ?? defaultJobs(megabytes), interruption.signal, (index, update) => {
      findings[index] = update.finding;
      if (update.done) finished.add(index);
      while (finished.has(printed)) printNext();
    });
  } finally {
    // Even if a worker fails, what the others found is printed.
    clearInterval(ticker);
    while (printed < findings.length) printNext();
    if (options.json)
      terminal.json({ proofs: findings.map((finding, index) => findingJson(finding, proofs[index])) });
    terminal.note(
      interruption.signal.aborted ? MESSAGES.searchInterrupted(effort()) : MESSAGES.searched(effort()),
    );
    process.off('SIGINT', interrupt);
  }
  return interruption.signal.aborted ? INTERRUPTED : exitStatus(findings, settings);
}
