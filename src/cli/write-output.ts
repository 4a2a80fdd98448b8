import { randomUUID } from 'node:crypto';
import { rmSync, type Stats } from 'node:fs';
import { access, chmod, constants, readFile, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError, writeError } from './exit.ts';
import { MESSAGES } from './messages.ts';

export interface OutputOptions {
  readonly output: string;
  readonly force?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Tells our own output, as we left it, from any other file. */
type IsOurs = (content: Buffer) => boolean;

/** The file that is there now, if any. It rejects when that may not be replaced. */
async function replaceable({ output, force }: OutputOptions, isOurs: IsOurs): Promise<Stats | undefined> {
  const old = await stat(output).catch(() => undefined);
  if (old === undefined) return undefined;
  if (!old.isFile()) throw new UsageError(MESSAGES.notPlainFile(output));
  // A rename would replace a read-only file too.
  await access(output, constants.W_OK);
  if (force || old.size === 0 || isOurs(await readFile(output))) return old;
  throw new UsageError(MESSAGES.notOurFile(output));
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

/** Writes a file, and gives its size in bytes. The old one stays until the new one is whole. */
export async function writeOutput(
  options: OutputOptions,
  isOurs: IsOurs,
  parts: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<number> {
  try {
    const old = await replaceable(options, isOurs);
    const target = old ? await realpath(options.output) : options.output;
    await withTemporaryFile(dirname(target), async (file) => {
      await writeFile(file, parts, { flag: 'wx' });
      if (old) await chmod(file, old.mode);
      await rename(file, target);
    });
    return (await stat(target)).size;
  } catch (error) {
    throw error instanceof Error && 'syscall' in error ? writeError(options.output, error) : error;
  }
}
