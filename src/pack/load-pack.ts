import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { filesAt } from './files-on-disk.ts';
import { BABA } from './formats/baba/format.ts';
import type { Imported, OnProgress } from './formats/format.ts';
import { complaint } from './messages.ts';
import { fileProblem, PackError } from './pack-error.ts';
import { readPack, readPackFiles } from './read-pack.ts';
import type { Pack, Problem } from './types.ts';

export { PackError };

/**
 * Reads a pack under Node: JSON if the name ends in `.json`, and otherwise CommonJS, run in the sandbox.
 * It rejects with a `PackError` that lists every problem found, unless the pack can be played in spite of them.
 */
export async function loadPack(sourceText: string, fileName: string): Promise<Pack> {
  return (await readPack(sourceText, fileName, startNodeWorker)).pack;
}

export interface ImportedPack extends Imported {
  readonly pack: Pack;
  /** Warnings. */
  readonly problems: readonly Problem[];
}

/**
 * Reads a level pack of Baba Is You from its folder, a zip or one level's `.l` file. It rejects with a `PackError` when
 * no level comes of it, and with the system's error when a file cannot be read.
 */
export async function importPack(
  path: string,
  options: { onProgress?: OnProgress } = {},
): Promise<ImportedPack> {
  const files = await filesAt(path);
  if (!(await BABA.claims(files))) throw new PackError([fileProblem(path, complaint('baba-no-levels'))]);
  const { pack, problems, imported } = await readPackFiles(files, startNodeWorker, {
    ...options,
    replayMilliseconds: Infinity,
    listsAll: true,
  });
  return { pack, problems, ...imported! };
}
