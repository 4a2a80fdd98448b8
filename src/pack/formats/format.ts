import type { StartWorker } from '../../sandbox/types.ts';
import type { Fault, Path } from '../fault.ts';
import type { Problem } from '../types.ts';

/** A file on any host. A format reads only those that it needs, and says how much it will take of each. */
export interface NamedFile {
  /** As problems will name it. Among several files, its path with forward slashes. */
  readonly name: string;
  /** Gives the first bytes, up to this many. */
  readonly read: (most: number) => Promise<Uint8Array>;
}

/** A level that an import left out. */
export interface SkippedLevel {
  /** The name of its `.l` file, without a folder. */
  readonly file: string;
  readonly reason: string;
}

/** What a pack from another game's files has besides. */
export interface Imported {
  readonly skipped: readonly SkippedLevel[];
  /** The pack as a file of ours with this name, in JSON if that ends in `.json` and else in CommonJS. */
  readonly source: (file: string, version?: string) => string;
}

/** Told before each level is read, and once more when all are. */
export type OnProgress = (done: number, total: number) => void;

/** What a format makes of its files. */
export interface UncheckedPack {
  /** Meant to be a `PackDefinition`, which the checker will decide. */
  readonly data: unknown;
  /** What a problem with the whole of it is said to be in. */
  readonly file: string;
  /** See `Pack`. */
  readonly family?: string;
  /** What only the format could see. */
  readonly problems: readonly Problem[];
  /** The values in `data` that those problems have spoilt. A fault in one is no second mistake. */
  readonly spoilt: readonly Path[];
  /** Finds a fault of `data` in the files. */
  readonly locate: (fault: Fault) => Problem;
  /** Softens a fault that play found, in a format that comes from a game with other rules. */
  readonly excuse?: (fault: Fault) => Fault;
  readonly imported?: Imported;
}

export interface Format {
  /** Whether the files are meant to be in this format, however faulty they are. */
  readonly claims: (files: readonly NamedFile[]) => boolean | Promise<boolean>;
  /** Rejects with a `PackError` when the files hold no data at all. */
  readonly read: (
    files: readonly NamedFile[],
    startWorker: StartWorker,
    onProgress?: OnProgress,
  ) => Promise<UncheckedPack>;
}
