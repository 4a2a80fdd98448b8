import { rm, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { decodeCommonJs } from '../pack/decode-commonjs.ts';
import { newPackId } from '../pack/ids.ts';
import { slug } from '../pack/wording.ts';
import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { FINE, UsageError } from './exit.ts';
import { fileError } from './file-error.ts';
import { starterSource } from './starter.ts';
import type { Terminal } from './terminal.ts';

const SCHEMA = './node_modules/miau/pack.schema.json';

/** JSON has no strings of several lines, so a board becomes a list of rows. */
function boardAsRows(key: string, value: unknown): unknown {
  return key === 'board' && typeof value === 'string' ? value.trim().split(/\n */) : value;
}

async function asJson(source: string): Promise<string> {
  const decoded = await decodeCommonJs(source, startNodeWorker);
  if ('fault' in decoded) throw new Error(decoded.fault.message);
  return `${JSON.stringify({ $schema: SCHEMA, ...(decoded.data as object) }, boardAsRows, 2)}\n`;
}

export async function newPack(file: string, terminal: Terminal): Promise<number> {
  const extension = extname(file);
  if (!/^\.(c?js|json)$/i.test(extension))
    throw new UsageError(`the name of a pack ends in .cjs, .js or .json, as in my-pack.cjs`);
  const name = basename(file, extension).normalize();
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(' ') ?? 'my pack';
  const title = words.replace(/^./u, (first) => first.toUpperCase());
  const source = starterSource(newPackId(slug(name) || 'pack'), title);
  const text = /json/i.test(extension) ? await asJson(source) : source;
  try {
    await writeFile(file, text, { flag: 'wx' });
  } catch (error) {
    // Once it is open the file is ours, and half of it would only be in the way.
    if ((error as NodeJS.ErrnoException).syscall === 'write') await rm(file, { force: true });
    throw fileError('write', file, error);
  }
  terminal.print(`Wrote ${file}. Open it in an editor, and play it with: miau play ${file}`);
  return FINE;
}
