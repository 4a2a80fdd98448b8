import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes files to a folder that lasts as long as the test, and returns the path of a name in it. */
export function scratch(files: Record<string, string | Uint8Array>): (name?: string) => string {
  const folder = mkdtempSync(join(tmpdir(), 'miau-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name = '') => join(folder, name);
}

/** A pack in JSON with one proof for each solution, named p0, p1 and so on. `R2` wins it. */
export function walkPack(id: string, ...solutions: (string | undefined)[]): string {
  const board = ['MIAU IS YOU', 'FLAG IS WIN', 'FLAG IS WIN', 'miau . flag'];
  const proofs = solutions.map((solution, i) => ({ id: `p${i}`, title: 'Walk', board, solution }));
  return JSON.stringify({ id, title: 'Walks', proofs }, null, 1);
}
