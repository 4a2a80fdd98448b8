import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_PACK_BYTES } from '../pack/limits.ts';
import { PackError } from '../pack/pack-error.ts';
import { packText, readPack, type PackReading, type ReadOptions } from '../pack/read-pack.ts';
import type { Pack, Problem } from '../pack/types.ts';
import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { fileError } from './file-error.ts';
import type { Terminal } from './terminal.ts';

/** A file gives a pack, problems, or both. */
export interface PackFile {
  readonly reading?: PackReading;
  readonly problems: readonly Problem[];
}

async function readBytes(file: string, path: string): Promise<Buffer> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    return await buffer(createReadStream(path, { end: MAX_PACK_BYTES }));
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** It rejects with a `UsageError` when the file cannot be read at all. Messages call it `file`. */
export async function readPackFile(file: string, options?: ReadOptions, path = file): Promise<PackFile> {
  const bytes = await readBytes(file, path);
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
