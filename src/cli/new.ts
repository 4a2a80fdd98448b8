import assert from 'node:assert';
import { rm, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { newPackId, slug } from '../pack/ids.ts';
import { runMod } from '../sandbox/run-mod.ts';
import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { capitalised } from '../text/index.ts';
import { FINE, UsageError, writeError } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { starterSource } from './starter.ts';
import type { Terminal } from './terminal.ts';

const SCHEMA = './node_modules/miau/pack.schema.json';

/** JSON has no strings of several lines, so a board becomes a list of rows. */
function boardAsRows(key: string, value: unknown): unknown {
  return key === 'board' && typeof value === 'string' ? value.trim().split(/\n */) : value;
}

async function asJson(source: string): Promise<string> {
  const outcome = await runMod(source, startNodeWorker);
  assert(outcome.kind === 'exported' && outcome.json);
  return `${JSON.stringify({ $schema: SCHEMA, ...JSON.parse(outcome.json) }, boardAsRows, 2)}\n`;
}

export async function newPack(file: string, terminal: Terminal): Promise<number> {
  const extension = extname(file);
  if (!/^\.(c?js|json)$/i.test(extension)) throw new UsageError(MESSAGES.badPackName());
  const name = basename(file, extension).normalize();
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(' ') ?? 'my pack';
  const title = capitalised(words);
  const source = starterSource(newPackId(slug(name) || 'pack'), title);
  const text = /json/i.test(extension) ? await asJson(source) : source;
  try {
    await writeFile(file, text, { flag: 'wx' });
  } catch (error) {
    // Once it is open the file is ours, and half of it would only be in the way.
    if ((error as NodeJS.ErrnoException).syscall === 'write') await rm(file, { force: true });
    throw writeError(file, error);
  }
  terminal.print(MESSAGES.wroteStarter(file));
  return FINE;
}
