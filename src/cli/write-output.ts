import { randomUUID } from 'node:crypto';
import { rmSync, type Stats } from 'node:fs';
import { access, chmod, constants, readFile, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Option } from 'commander';
import { UsageError } from './exit.ts';
import { fileError } from './file-error.ts';
import { isOwnOutput, sealed, type Seal } from './seal.ts';

export interface OutputOptions {
  readonly output: string;
  readonly force?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function forceOption(): Option {
  return new Option('--force', 'replace the file even if miau did not write it');
}

/** The file that is there now, if any. It rejects when that may not be replaced. */
async function replaceable({ output, force }: OutputOptions, seal: Seal): Promise<Stats | undefined> {
  const old = await stat(output).catch(() => undefined);
  if (old === undefined) return undefined;
  if (!old.isFile()) throw new UsageError(`cannot write ${output}: it is not a plain file`);
  // A rename would replace a read-only file too.
  await access(output, constants.W_OK);
  if (force || old.size === 0 || isOwnOutput(await readFile(output), seal)) return old;
  throw new UsageError(`${output} exists, and is not as miau wrote it: choose another name, or add --force`);
}

/** Lends a name in this folder, and leaves nothing under it, even when a signal ends the process. */
async function withTemporaryFile<T>(folder: string, use: (file: string) => Promise<T>): Promise<T> {
  const file = join(folder, `.miau-${randomUUID()}.tmp`);
  const cleanUp = (): void => {
    for (const signal of SIGNALS) process.off(signal, leave);
    rmSync(file, { force: true });
  };
  const leave = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, leave);
  try {
    return await use(file);
  } finally {
    cleanUp();
  }
}

/** Writes a sealed file, and says how large it is. The old one stays until the new one is whole. */
export async function writeOutput(
  options: OutputOptions,
  seal: Seal,
  parts: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<string> {
  try {
    const old = await replaceable(options, seal);
    const target = old ? await realpath(options.output) : options.output;
    await withTemporaryFile(dirname(target), async (file) => {
      await writeFile(file, sealed(parts, seal), { flag: 'wx' });
      if (old) await chmod(file, old.mode);
      await rename(file, target);
    });
    return `${Math.ceil((await stat(target)).size / 1000)} kB`;
  } catch (error) {
    throw error instanceof Error && 'syscall' in error ? fileError('write', options.output, error) : error;
  }
}
