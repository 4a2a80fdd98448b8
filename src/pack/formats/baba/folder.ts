import { count, megabytes, quote } from '../../../text/index.ts';
import { MAX_ENTRIES } from '../../limits.ts';
import { complaint } from '../../messages.ts';
import type { NamedFile } from '../format.ts';
import { leftOut, refusal, tooLarge, Unusable, type Warn } from './faults.ts';
import { isPackPart, isZip } from './format.ts';
import { MAX_PART_BYTES, MAX_READ_BYTES } from './limits.ts';
import { unzip } from './zip.ts';

export const WORLD_FILE = 'world_data.txt';

/** Names match in any case, and however their accents are stored. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}

function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The folder of one pack, with a bound on all that is read from it. */
export class Folder {
  /** Empty, or with a slash at its end. */
  readonly path: string;
  /** What a problem with the whole pack is said to be in. */
  readonly name: string;
  /** The `.l` files, as they are spelt, in the order of their numbers. */
  readonly levels: readonly string[];
  readonly hasScripts: boolean;
  readonly #files = new Map<string, NamedFile>();
  #bytes = 0;

  constructor(path: string, files: readonly NamedFile[]) {
    const inside = files.filter(({ name }) => name.startsWith(path));
    const names = inside.map(({ name }) => name.slice(path.length));
    inside.forEach((file, at) => this.#files.set(folded(names[at]), file));
    // Where a disk tells cases apart, two names may differ in nothing else.
    inside.forEach((file, at) => this.#files.set(names[at], file));
    this.path = path;
    this.levels = [...new Set(names)]
      .filter((name) => /^[^/]+\.l$/i.test(name))
      .sort()
      .sort(new Intl.Collator('en', { numeric: true }).compare);
    this.name = this.levels.length === 1 ? path + this.levels[0] : path.slice(0, -1) || '.';
    this.hasScripts = names.some((name) => /^lua\//i.test(name));
  }

  has(name: string): boolean {
    return this.#files.has(folded(name));
  }

  /** It rejects with `Unusable`, or with a `PackError` once the pack has had its share. */
  async read(name: string): Promise<Uint8Array> {
    const file = this.#files.get(name) ?? this.#files.get(folded(name));
    if (!file) throw new Unusable(`${quote(name)} is missing`);
    const bytes = await file.read(MAX_PART_BYTES + 1).catch((error: unknown) => {
      throw error instanceof Unusable ? new Unusable(`${quote(name)} is lost, as ${error.message}`) : error;
    });
    this.#bytes += bytes.length;
    if (this.#bytes > MAX_READ_BYTES) throw tooLarge(this.name, `${megabytes(MAX_READ_BYTES)} of files`);
    if (bytes.length > MAX_PART_BYTES)
      throw new Unusable(`${quote(name)} is larger than ${megabytes(MAX_PART_BYTES)}`);
    return bytes;
  }
}

/** Finds the pack among some files or in a zip: the topmost folder of levels, and first one that has a world's file. */
export async function findFolder(given: readonly NamedFile[], warn: Warn): Promise<Folder> {
  const [first] = given;
  const isZipped = given.length === 1 && isZip(first.name);
  const whole = given.length === 1 ? first.name : parentOf(first?.name ?? '').slice(0, -1) || '.';
  const files = (isZipped ? await unzip(first) : given).filter(({ name }) => isPackPart(name));
  const foldersOf = (pattern: RegExp): Set<string> =>
    new Set(files.flatMap(({ name }) => (pattern.test(name) ? parentOf(name) : [])));
  const worlds = foldersOf(/\.txt$/i);
  const rank = (path: string): number => (worlds.has(path) ? 0 : 1e6) + path.split('/').length;
  const paths = [...foldersOf(/[^/]\.l$/i)].sort().sort((a, b) => rank(a) - rank(b));
  if (paths.length === 0) {
    const missing = files
      .find(({ name }) => /\.ld$/i.test(name))
      ?.name.split('/')
      .at(-1)!
      .slice(0, -1);
    throw refusal(whole, missing ? complaint('baba-no-grid', { missing }) : complaint('baba-no-levels'));
  }
  const folders = paths
    .filter((path) => rank(path) === rank(paths[0]))
    .map((path) => path.split('/').at(-2)!);
  if (folders.length > 1) throw refusal(whole, complaint('baba-several-packs', { folders }));

  const folder = new Folder(paths[0], files);
  if (folder.levels.length > MAX_ENTRIES) throw tooLarge(folder.name, count(MAX_ENTRIES, 'level'));
  for (const path of paths.slice(1))
    warn(
      leftOut(
        `the folder ${quote(path.split('/').at(-2) ?? '.')}`,
        "its levels are not in the pack's own folder",
      ),
    );
  return folder;
}
