import { asFirstFound } from '../../pack/world/world.ts';
import { usualThreads } from '../../solver/lanes/node-thread.ts';
import { INTERRUPTED, PACK_AT_FAULT, UsageError, WRONG_CALL } from '../exit.ts';
import { MESSAGES, type Effort } from '../messages.ts';
import { type BoardChoice, findProof, readOrReport } from '../pack-file.ts';
import type { Terminal } from '../terminal.ts';
import { nothingFound, type Settings } from './finding.ts';
import { searchProofs } from './pool.ts';
import { exitStatus, findingJson, findingLines } from './report.ts';
import type { Writing } from './solution-writer.ts';

interface Options extends Partial<BoardChoice> {
  readonly time: number;
  readonly memory: number;
  readonly jobs?: number;
  readonly shortest?: boolean;
  readonly shortcuts?: boolean;
  readonly write?: boolean;
  readonly json?: boolean;
}

const PROGRESS_MILLISECONDS = 250;

export async function solvePack(file: string, options: Options, terminal: Terminal): Promise<number> {
  if (options.proof === undefined && (options.won ?? options.after))
    throw new UsageError(MESSAGES.progressWithoutProof());
  const reading = await readOrReport(file, options, terminal);
  if (reading === undefined) return PACK_AT_FAULT;
  const { pack } = reading;
  const proofs =
    options.proof === undefined
      ? pack.proofs.map(({ id }) => asFirstFound(pack, id)!)
      : [findProof(pack, { ...options, proof: options.proof })];
  const { time: seconds, memory: megabytes, shortest = false, shortcuts = false } = options;
  const settings: Settings = { seconds, megabytes, shortest, shortcuts };
  // Editing takes code that most calls have no need to load.
  const writer = options.write
    ? await (await import('./solution-writer.ts')).SolutionWriter.open(file, reading, proofs, terminal)
    : undefined;

  const findings = proofs.map(({ id }) => nothingFound(id));
  const finished = new Set<number>();
  let printed = 0;
  const printNext = (): void => {
    if (!options.json)
      for (const line of findingLines(findings[printed], settings, proofs[printed])) terminal.print(line);
    printed++;
  };

  const began = performance.now();
  const effort = (): Effort => {
    const countOf = (isSolved: boolean, isDone: boolean): number =>
      findings.filter(
        ({ result }, index) => (result === 'solved') === isSolved && finished.has(index) === isDone,
      ).length;
    const unsettled = countOf(true, false);
    return {
      proofs: proofs.length,
      solved: countOf(true, true) + unsettled,
      unsettled,
      unsolved: countOf(false, true),
      states: findings.reduce((sum, { states }) => sum + states, 0),
      seconds: (performance.now() - began) / 1000,
    };
  };
  const ticker = setInterval(() => terminal.progress(MESSAGES.searching(effort())), PROGRESS_MILLISECONDS);

  // Not `once`: under npx one Ctrl-C arrives twice, and the second must not cut the report short.
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.on('SIGINT', interrupt);
  let writing: Writing | undefined;
  try {
    const jobs = options.jobs ?? usualThreads(megabytes);
    await searchProofs(proofs, settings, jobs, interruption.signal, (index, finding, isDone) => {
      findings[index] = finding;
      if (isDone) finished.add(index);
      while (finished.has(printed)) printNext();
    });
  } finally {
    // Even if a worker fails, what the others found is stored and printed.
    clearInterval(ticker);
    const summary = (interruption.signal.aborted ? MESSAGES.searchInterrupted : MESSAGES.searched)(effort());
    writing = await writer?.write(findings);
    while (printed < findings.length) printNext();
    if (options.json) {
      const entries = findings.map((finding, index) => ({
        ...findingJson(finding, proofs[index]),
        write: writing?.outcomes[index],
      }));
      terminal.json({ proofs: entries });
    } else for (const line of writing?.lines ?? []) terminal.print(line);
    terminal.note(summary);
    if (writing?.error) terminal.note(MESSAGES.error(writing.error));
    process.off('SIGINT', interrupt);
  }
  if (writing?.error) return WRONG_CALL;
  return interruption.signal.aborted ? INTERRUPTED : exitStatus(findings, settings);
}
