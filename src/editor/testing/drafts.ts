import { onTestFinished } from 'vitest';
import type { PackError } from '../../pack/load-pack.ts';
import { readPack } from '../../pack/read-pack.ts';
import { startNodeWorker } from '../../sandbox/start-node-worker.ts';
import { Draft, type ReadSource } from '../draft/draft.ts';
import { blankSource } from '../draft/new-sources.ts';

export const readInSandbox: ReadSource = (source, file) =>
  readPack(source, file, startNodeWorker, { lenient: true }).catch((error: PackError) => error);

/** A draft that has been read, and lasts as long as the test. */
export async function openDraft(
  source = blankSource(),
  file = 'test.cjs',
  read = readInSandbox,
): Promise<Draft> {
  const draft = new Draft(source, file, read);
  onTestFinished(() => draft.dispose());
  await draft.settled();
  return draft;
}
