import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { isUtf8 } from 'node:buffer';
import { MAX_PACK_BYTES } from '../pack/limits.ts';
import { PackError } from '../pack/pack-error.ts';
import { fileProblem, readPack, TOO_LARGE, type PackReading } from '../pack/read-pack.ts';
import type { Pack, Problem } from '../pack/types.ts';
import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { UsageError } from './exit.ts';
import type { Terminal } from './terminal.ts';

/** A file gives a pack or its problems. */
export interface PackFile {
  readonly reading?: PackReading;
  readonly problems: readonly Problem[];
}

const READ_FAILURES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function readBytes(file: string): Promise<Buffer> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    return await buffer(createReadStream(file, { end: MAX_PACK_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot read ${file}: ${READ_FAILURES[code] ?? message}`);
  }
}

/** It rejects with a `UsageError` when the file cannot be read at all. */
export async function readPackFile(file: string): Promise<PackFile> {
  const bytes = await readBytes(file);
  if (bytes.length > MAX_PACK_BYTES) return { problems: [fileProblem(file, TOO_LARGE)] };
  if (!isUtf8(bytes))
    return { problems: [fileProblem(file, 'the file is not UTF-8: save it in that encoding')] };
  try {
    return { reading: await readPack(bytes.toString(), file, startNodeWorker), problems: [] };
  } catch (error) {
    if (error instanceof PackError) return { problems: error.problems };
    throw error;
  }
}

/** Gives the pack, or prints why there is none. */
export async function readPackOrReport(
  file: string,
  options: { json?: boolean },
  terminal: Terminal,
): Promise<Pack | undefined> {
  const { reading, problems } = await readPackFile(file);
  if (reading) return reading.pack;
  if (options.json) terminal.json({ problems });
  else terminal.problems(problems);
  return undefined;
}
