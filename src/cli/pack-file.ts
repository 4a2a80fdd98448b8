import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_PACK_BYTES } from '../pack/limits.ts';
import { PackError } from '../pack/pack-error.ts';
import { packText, readPack, type PackReading, type ReadOptions } from '../pack/read-pack.ts';
import type { Pack, Problem } from '../pack/types.ts';
import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { UsageError } from './exit.ts';
import type { Terminal } from './terminal.ts';

/** A file gives a pack, problems, or both. */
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
export async function readPackFile(file: string, options?: ReadOptions): Promise<PackFile> {
  const bytes = await readBytes(file);
  try {
    const reading = await readPack(packText(bytes, file), file, startNodeWorker, options);
    return {
      reading,
      get problems() {
        return reading.problems;
      },
    };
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
  const result = await readPackFile(file);
  if (result.reading) return result.reading.pack;
  const { problems } = result;
  if (options.json) terminal.json({ problems });
  else terminal.problems(problems);
  return undefined;
}
