import { unwatchFile, watchFile } from 'node:fs';
import { stat } from 'node:fs/promises';
import { filesAt, isSpreadOut } from '../pack/files-on-disk.ts';

const FILE_MILLISECONDS = 100;
/** A look at a folder takes a call for each file in it. */
const FOLDER_MILLISECONDS = 400;

/** Differs once any file of the pack is saved, added or removed. */
async function stateOf(path: string): Promise<string> {
  try {
    const states = (await filesAt(path)).map(async (file) => {
      // A broken link must not hide the changes to other files.
      const stats = await stat(file.path).catch(() => undefined);
      return [file.path, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
    });
    return JSON.stringify(await Promise.all(states));
  } catch {
    // The reading that follows says what is wrong.
    return '';
  }
}

async function watchFiles(path: string, onChange: () => void): Promise<() => void> {
  let state = await stateOf(path);
  let timer: NodeJS.Timeout | undefined;
  const look = async (): Promise<void> => {
    const before = state;
    state = await stateOf(path);
    if (!timer) return;
    if (state !== before) onChange();
    timer.refresh();
  };
  timer = setTimeout(() => void look(), FOLDER_MILLISECONDS);
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}

/**
 * Polls the pack at a path, and gives the function that stops it. A watch on a file or a folder would end for good
 * when an editor, Git or a build makes it again.
 */
export async function watchPack(path: string, onChange: () => void): Promise<() => void> {
  if (await isSpreadOut(path).catch(() => false)) return watchFiles(path, onChange);
  watchFile(path, { interval: FILE_MILLISECONDS }, onChange);
  return () => unwatchFile(path, onChange);
}
