import { expose } from 'comlink';
import { MAX_PACK_BYTES } from '../../pack/limits.ts';
import { PackError } from '../../pack/pack-error.ts';
import { packText, readPack } from '../../pack/read-pack.ts';
import type { Problem } from '../../pack/types.ts';
import type { PackFile } from '../../save/installed-pack.ts';
import { startWebWorker } from './start-web-worker.ts';

export interface FileReading {
  /** Absent when the problems keep the pack from being played. */
  readonly packFile?: PackFile;
  readonly problems: readonly Problem[];
}

async function read(file: File): Promise<FileReading> {
  const bytes = new Uint8Array(await file.slice(0, MAX_PACK_BYTES + 1).arrayBuffer());
  try {
    const { pack, problems } = await readPack(packText(bytes, file.name), file.name, startWebWorker);
    // With any BOM, so that the file is exported as it came.
    const source = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
    return { packFile: { file: file.name, source, pack }, problems };
  } catch (error) {
    if (error instanceof PackError) return { problems: error.problems };
    throw error;
  }
}

export type Reader = typeof read;

expose(read);
