import { isLevelFile, isPackPart, isZip } from '../../../pack/formats/baba/format.ts';
import type { FileAt } from '../../platform/workers/reader.worker.ts';

/** One for each file of a drop. Only these tell a folder from a file. */
export type Entries = readonly (FileSystemEntry | null)[];

/** Files that may be a pack of Baba Is You. */
export interface LevelFiles {
  /** Of the zip, the folder or the level. */
  readonly name: string;
  readonly list: (signal: AbortSignal) => Promise<FileAt[]>;
}

/** What lies beside levels in a pack's folder, and may be chosen with them. */
const BESIDE_LEVELS = /^world_data\.txt$|\.(png|tmp)$/i;

/** A pack has a few thousand, so this is a folder of something else. */
export const MAX_FOLDER_ENTRIES = 50_000;

export class FolderTooLarge extends Error {}

async function listFolder(top: FileSystemDirectoryEntry, signal: AbortSignal): Promise<FileAt[]> {
  const entries: FileSystemEntry[] = [top];
  for (const entry of entries) {
    if (!entry.isDirectory) continue;
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // It gives a batch at a time, and an empty one at the end.
    for (let before = 0; before < entries.length;) {
      before = entries.length;
      entries.push(...(await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))));
      signal.throwIfAborted();
      if (entries.length > MAX_FOLDER_ENTRIES) throw new FolderTooLarge();
    }
  }
  const files = entries.filter(
    (entry): entry is FileSystemFileEntry => entry.isFile && isPackPart(entry.fullPath),
  );
  return Promise.all(
    files.map(async (entry) => ({
      path: entry.fullPath.slice(1),
      file: await new Promise<File>(entry.file.bind(entry)),
    })),
  );
}

function atHand(name: string, files: readonly File[]): LevelFiles {
  const list = async (): Promise<FileAt[]> => {
    if (files.length > MAX_FOLDER_ENTRIES) throw new FolderTooLarge();
    return files
      .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
      .filter(({ path }) => isPackPart(path) || (isZip(path) && path === name));
  };
  return { name, list };
}

/**
 * Sorts what was dropped or chosen into packs: each zip and each folder is one, and so are all the loose levels
 * together. Any other file stands alone.
 */
export function sortOffers(given: readonly File[], entries: Entries = []): (File | LevelFiles)[] {
  const [chosenFolder] = given[0]?.webkitRelativePath.split('/') ?? [];
  if (chosenFolder) return [atHand(chosenFolder, given)];
  const folders = entries.filter((entry): entry is FileSystemDirectoryEntry => entry?.isDirectory === true);
  const files = given.filter((_, at) => !entries[at]?.isDirectory);
  const levels = files.filter(({ name }) => isLevelFile(name));
  const loose = files.filter(
    ({ name }) => isLevelFile(name) || (levels.length > 0 && BESIDE_LEVELS.test(name)),
  );
  const others = files
    .filter((file) => !loose.includes(file))
    .map((file) => (isZip(file.name) ? atHand(file.name, [file]) : file));
  const inFolders = folders.map((folder): LevelFiles => ({
    name: folder.name,
    list: (signal) => listFolder(folder, signal),
  }));
  if (levels.length === 0) return [...inFolders, ...others];
  // All that is in a pack's folder was taken at once, so the folders among it hold its sprites and palettes.
  const together = [atHand(levels[0].name, loose), ...inFolders];
  const list = async (signal: AbortSignal): Promise<FileAt[]> =>
    (await Promise.all(together.map((part) => part.list(signal)))).flat();
  return [{ name: levels.length > 2 ? `${levels[0].name} and the rest` : levels[0].name, list }, ...others];
}
