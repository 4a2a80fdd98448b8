import { randomUUID } from 'node:crypto';
import { chmodSync, readFileSync, renameSync, rmSync, writeFileSync, type Stats } from 'node:fs';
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

function explained(output: string, error: unknown): unknown {
  return error instanceof Error && 'syscall' in error ? writeError(output, error) : error;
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
    throw explained(options.output, error);
  }
}

/** The text of a file, with any BOM. It rejects now if `rewriteFile` would not be allowed to replace it. */
export async function readToRewrite(output: string): Promise<string> {
  try {
    await replaceable({ output, force: true }, () => true);
    await access(dirname(await realpath(output)), constants.W_OK);
    return await readFile(output, 'utf8');
  } catch (error) {
    throw explained(output, error);
  }
}

/** Replaces the text of a file, unless that is no longer `before`. */
export async function rewriteFile(output: string, before: string, after: string): Promise<void> {
  try {
    const old = await replaceable({ output, force: true }, () => true);
    if (!old) throw new UsageError(MESSAGES.changedMeanwhile(output));
    const target = await realpath(output);
    // With no pause in it, so that a second Ctrl-C cannot come between, and a save hardly can.
    await withTemporaryFile(dirname(target), async (file) => {
      writeFileSync(file, after, { flag: 'wx', flush: true });
      chmodSync(file, old.mode);
      if (readFileSync(target, 'utf8') !== before) throw new UsageError(MESSAGES.changedMeanwhile(output));
      renameSync(file, target);
    });
  } catch (error) {
    throw explained(output, error);
  }
}
