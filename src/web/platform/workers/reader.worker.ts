import { expose, proxy } from 'comlink';
import { PackError } from '../../../pack/pack-error.ts';
import { readPackFiles, type ReadOptions } from '../../../pack/read-pack.ts';
import type { Problem } from '../../../pack/types.ts';
import type { StartWorker } from '../../../sandbox/types.ts';
import type { PackFile } from '../../../save/installed-pack.ts';

export interface FileReading {
  /** Absent when the problems keep the pack from being played. */
  readonly packFile?: PackFile;
  readonly problems: readonly Problem[];
  /** The first problem for which the file would not be added. */
  readonly blocker?: Problem;
}

/** Starts the sandbox from the page, which also kills it when the reading ends. */
export type StartSandbox = (...start: Parameters<StartWorker>) => void;

async function read(file: File, startSandbox: StartSandbox, options: ReadOptions): Promise<FileReading> {
  const startWorker: StartWorker = (source, onMessage, onError) => {
    startSandbox(source, proxy(onMessage), proxy(onError));
    return () => {};
  };
  let bytes: Uint8Array | undefined;
  const readBytes = async (most: number): Promise<Uint8Array> =>
    (bytes = new Uint8Array(await file.slice(0, most).arrayBuffer()));
  try {
    const { pack, problems, blocker } = await readPackFiles(
      [{ name: file.name, read: readBytes }],
      startWorker,
      options,
    );
    // With any BOM, so that the file is exported as it came.
    const source = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
    return { packFile: { file: file.name, source, pack }, problems, blocker };
  } catch (error) {
    if (error instanceof PackError) return { problems: error.problems, blocker: error.blocker };
    throw error;
  }
}

export type Reader = typeof read;

expose(read);
