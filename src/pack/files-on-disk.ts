import { createReadStream, readFileSync, statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Unusable } from './formats/baba/faults.ts';
import { isLevelFile, isPackPart } from './formats/baba/format.ts';
import type { NamedFile } from './formats/format.ts';

/** A pack may lie a few folders down, as an unzipped download does. */
const DEEPEST = 4;
/** Past this many names the folder is no level pack, but a home or a disk. */
const MOST_NAMES = 100_000;

export interface FileOnDisk extends NamedFile {
  readonly path: string;
}

function fileOnDisk(name: string, path: string): FileOnDisk {
  return { name, path, read: (most) => buffer(createReadStream(path, { end: most - 1 })) };
}

/**
 * Thousands of small files are read several times sooner without a stream for each. One that cannot be opened, such as
 * a broken link, costs only its own level.
 */
function partOnDisk(name: string, path: string): FileOnDisk {
  const streamed = fileOnDisk(name, path);
  const read = async (most: number): Promise<Uint8Array> => {
    try {
      const stats = statSync(path);
      if (!stats.isFile()) return new Uint8Array();
      return stats.size <= most ? readFileSync(path) : await streamed.read(most);
    } catch (error) {
      throw new Unusable(`the system cannot open it (${(error as NodeJS.ErrnoException).code})`);
    }
  };
  return { ...streamed, read };
}

/** The paths in a folder that an import may read, with forward slashes. It follows no link to a folder. */
async function partsIn(root: string, enters: (folder: string) => boolean): Promise<string[]> {
  const parts: string[] = [];
  const folders = [''];
  let names = 0;
  for (const folder of folders) {
    const entries = await readdir(join(root, folder), { withFileTypes: true });
    names += entries.length;
    if (names > MOST_NAMES) throw new RangeError('it holds too many files to be a level pack');
    for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
      const path = folder + entry.name;
      if (entry.isDirectory() && enters(path)) folders.push(`${path}/`);
      else if ((entry.isFile() || entry.isSymbolicLink()) && isPackPart(path)) parts.push(path);
    }
  }
  return parts;
}

/** Whether the pack at a path has more files than that one. */
export async function isSpreadOut(path: string): Promise<boolean> {
  return isLevelFile(path) || (await stat(path)).isDirectory();
}

/**
 * The files of the pack at a path: one file, a folder of Baba Is You, or one of its levels with the pictures beside it.
 * Problems call the path `name`. It rejects with the system's error.
 */
export async function filesAt(name: string, path = name): Promise<FileOnDisk[]> {
  const lend = (shown: string, root: string, parts: string[]): FileOnDisk[] =>
    parts.map((part) => partOnDisk(join(shown, part).replaceAll(sep, '/'), join(root, part)));
  if ((await stat(path)).isDirectory()) {
    const parts = await partsIn(path, (folder) => folder.split('/').length <= DEEPEST);
    if (parts.some(isLevelFile)) return lend(name, path, parts);
    throw new RangeError('it is a folder, and holds no level of Baba Is You');
  }
  if (!isLevelFile(path)) return [fileOnDisk(name, path)];
  const stemOf = (file: string): string => file.replace(/\.ld?$/i, '').toLowerCase();
  const beside = await partsIn(dirname(path), (folder) => /^(sprites|palettes|lua)$/i.test(folder));
  const own = beside.filter((part) =>
    isLevelFile(part) ? stemOf(part) === stemOf(basename(path)) : part.includes('/'),
  );
  return lend(dirname(name), dirname(path), own);
}
