import { filesAt } from '../pack/files-on-disk.ts';
import { Unusable } from '../pack/formats/baba/faults.ts';
import type { NamedFile, SkippedLevel } from '../pack/formats/format.ts';
import { complaint } from '../pack/messages.ts';
import { formatProblem, PackError } from '../pack/pack-error.ts';
import { readPackFiles, type PackReading, type ReadOptions } from '../pack/read-pack.ts';
import type { Pack, Problem, Proof } from '../pack/types.ts';
import { standingAfter } from '../pack/world/discoveries.ts';
import { NO_OUTCOMES } from '../pack/world/outcomes.ts';
import { everyBoard } from '../pack/world/ways.ts';
import { World } from '../pack/world/world.ts';
import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { readError, UsageError } from './exit.ts';
import { MESSAGES } from './messages.ts';
import type { Terminal } from './terminal.ts';

/** A file gives a pack, problems, or both. */
export interface PackFile {
  readonly reading?: PackReading;
  readonly problems: readonly Problem[];
  readonly skipped: readonly SkippedLevel[];
}

async function filesOnDisk(file: string, path: string): Promise<NamedFile[]> {
  const refuse = (name: string) => (error: unknown) =>
    Promise.reject(error instanceof Unusable ? error : readError(name, error));
  const files = await filesAt(file, path).catch(refuse(file));
  return files.map(({ name, read }) => ({ name, read: (most) => read(most).catch(refuse(name)) }));
}

/** It rejects with a `UsageError` when the file cannot be read at all. Messages call it `file`. */
export async function readPackFile(file: string, options?: ReadOptions, path = file): Promise<PackFile> {
  try {
    const reading = await readPackFiles(await filesOnDisk(file, path), startNodeWorker, options);
    return {
      reading,
      skipped: reading.imported?.skipped ?? [],
      get problems() {
        return reading.problems;
      },
    };
  } catch (error) {
    if (error instanceof PackError) return { problems: error.problems, skipped: error.skipped };
    throw error;
  }
}

export function printProblems(problems: readonly Problem[], terminal: Terminal): void {
  for (const line of problems.flatMap((problem) => formatProblem(problem).split('\n'))) terminal.note(line);
}

/** Gives the pack, or prints why there is none. */
export async function readPackOrReport(
  file: string,
  options: { json?: boolean },
  terminal: Terminal,
): Promise<Pack | undefined> {
  return (await readOrReport(file, options, terminal))?.pack;
}

export async function readOrReport(
  file: string,
  options: { json?: boolean },
  terminal: Terminal,
): Promise<PackReading | undefined> {
  const result = await readPackFile(file);
  if (result.reading) {
    if (result.skipped.length > 0) terminal.note(MESSAGES.someSkipped(file, result.skipped.length));
    return result.reading;
  }
  const { problems } = result;
  if (options.json) terminal.json({ problems });
  else printProblems(problems, terminal);
  return undefined;
}

/** Which board a command is about, and after what progress. */
export interface BoardChoice {
  /** A map's id will do too. */
  readonly proof: string;
  /** The ids of what has been won, or `all`. */
  readonly won?: readonly string[];
  /** The ids of levels that their stored discoveries have changed. Every proof is then won. */
  readonly after?: readonly string[];
}

export function findProof(pack: Pack, { proof: id, won = [], after = [] }: BoardChoice): Proof {
  const ids = everyBoard(pack).map((known) => known.id);
  const winners = won.flatMap((each) => (each === 'all' && !ids.includes(each) ? ids : each));
  const unknown = [id, ...winners, ...after].find((each) => !ids.includes(each));
  if (unknown !== undefined) throw new UsageError(MESSAGES.unknownProof(unknown, ids));
  if (after.length === 0) return new World(pack, { ...NO_OUTCOMES, won: new Set(winners) }).standing(id);
  const standing = standingAfter(pack, id, after);
  if ('unchanged' in standing)
    throw new UsageError(complaint('discovery-unchanged', { id: standing.unchanged }).message);
  return standing;
}
