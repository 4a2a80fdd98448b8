import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { readPack } from './read-pack.ts';
import type { Pack } from './types.ts';

export { PackError } from './pack-error.ts';

/**
 * Reads a pack under Node: JSON if the name ends in `.json`, and otherwise CommonJS, run in the sandbox.
 * It rejects with a `PackError` that lists every problem found, unless the pack can be played in spite of them.
 */
export async function loadPack(sourceText: string, fileName: string): Promise<Pack> {
  return (await readPack(sourceText, fileName, startNodeWorker)).pack;
}
