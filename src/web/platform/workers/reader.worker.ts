import { expose, proxy } from 'comlink';
import type { OnProgress, SkippedLevel } from '../../../pack/formats/format.ts';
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

/** A file, and where it lies among those that were given with it. */
export interface FileAt {
  readonly path: string;
  readonly file: File;
}

/** Its `packFile` is the pack as JSON, so that it is kept, exported and edited like any other. */
export interface LevelsReading extends FileReading {
  readonly skipped: readonly SkippedLevel[];
}

/** Starts the sandbox from the page, which also kills it when the reading ends. */
export type StartSandbox = (...start: Parameters<StartWorker>) => void;

async function firstBytes(file: File, most: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, most).arrayBuffer());
}

async function read(file: File, startSandbox: StartSandbox, options: ReadOptions): Promise<FileReading> {
  const startWorker: StartWorker = (source, onMessage, onError) => {
    startSandbox(source, proxy(onMessage), proxy(onError));
    return () => {};
  };
  let bytes: Uint8Array | undefined;
  const readBytes = async (most: number): Promise<Uint8Array> => (bytes = await firstBytes(file, most));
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

/** A report for each level would keep the page drawing, and slow the reading. */
const MOST_REPORTS = 50;

const noSandbox: StartWorker = () => {
  throw new Error('A level pack has no code to run.');
};

async function importLevels(files: readonly FileAt[], report: OnProgress): Promise<LevelsReading> {
  const onProgress: OnProgress = (done, total) => {
    if (done === total || done % Math.ceil(total / MOST_REPORTS) === 0) report(done, total);
  };
  const named = files.map(({ path, file }) => ({
    name: path,
    read: (most: number) => firstBytes(file, most),
  }));
  try {
    const { pack, problems, imported } = await readPackFiles(named, noSandbox, { onProgress });
    const file = `${pack.id}.json`;
    return { packFile: { file, source: imported!.source(file), pack }, problems, skipped: imported!.skipped };
  } catch (error) {
    if (error instanceof PackError) return { problems: error.problems, skipped: error.skipped };
    throw error;
  }
}

const reader = { read, importLevels };

export type Reader = typeof reader;

expose(reader);
