import { count, megabytes, quote } from '../../../text/index.ts';
import { spellsData } from '../../check-spells.ts';
import { printFile, Rows } from '../../edit/print.ts';
import { fingerprint, slug } from '../../ids.ts';
import { MAX_PACK_BYTES, MAX_PROBLEMS } from '../../limits.ts';
import { complaint } from '../../messages.ts';
import { fileProblem, PackError } from '../../pack-error.ts';
import type { PackMap, Problem } from '../../types.ts';
import type { NamedFile, OnProgress, SkippedLevel, UncheckedPack } from '../format.ts';
import { placeForPalette } from './art.ts';
import { boardOf, rowsOf, type Context, type ImportedLevel } from './boards.ts';
import { assumed, attempt, leftOut, tooLarge, Unusable, type Warn } from './faults.ts';
import { findFolder, folded, WORLD_FILE, type Folder } from './folder.ts';
import { prose, readIni, wholeNumber, type Section } from './ini.ts';
import { readLevel } from './level.ts';
import { MAX_CELLS_AND_PIECES } from './limits.ts';
import { FreeNames, levelId } from './names.ts';
import { nounsOf } from './nouns.ts';
import { inPlayingOrder, unreached } from './order.ts';
import { Pictures } from './pictures.ts';

/** What is said of one file, each thing once, and up to a limit. */
class Remarks {
  readonly #said = new Map<string, Parameters<Warn>[0]>();

  readonly warn: Warn = (what) => {
    const kept = this.#said.size < MAX_PROBLEMS ? what : complaint('more-warnings');
    this.#said.set(kept.message, kept);
  };

  about(file: string): Problem[] {
    return [...this.#said.values()].map((what) => fileProblem(file, what));
  }
}

interface Levels {
  readonly levels: (ImportedLevel & { readonly file: string; readonly remarks: Remarks })[];
  readonly skipped: SkippedLevel[];
}

async function readLevels(folder: Folder, onProgress?: OnProgress): Promise<Levels> {
  const { levels, skipped }: Levels = { levels: [], skipped: [] };
  const ids = new FreeNames();
  let size = 0;
  for (const [done, file] of folder.levels.entries()) {
    onProgress?.(done, folder.levels.length);
    const stem = file.slice(0, -2);
    const remarks = new Remarks();
    const { warn } = remarks;
    const draft = await attempt(async () =>
      readLevel(await folder.read(file), await folder.read(`${stem}.ld`), warn),
    );
    if (draft instanceof Unusable) {
      skipped.push({ file, reason: draft.message });
      continue;
    }
    size += draft.width * draft.height + draft.pieces.length;
    if (size > MAX_CELLS_AND_PIECES)
      throw tooLarge(folder.name, `${count(MAX_CELLS_AND_PIECES, 'cell')} and pieces`);
    const id = ids.take(levelId(stem));
    if (id !== levelId(stem))
      warn(assumed(`another level has the id ${quote(levelId(stem))}`, `this one is ${quote(id)}`));
    levels.push({ id, stem, draft, warn, file: folder.path + file, remarks });
  }
  onProgress?.(folder.levels.length, folder.levels.length);
  return { levels, skipped };
}

async function readWorld(folder: Folder, warn: Warn): Promise<Section> {
  const bytes = folder.has(WORLD_FILE) ? await attempt(() => folder.read(WORLD_FILE)) : new Uint8Array();
  if (bytes instanceof Unusable) warn(leftOut("the pack's name and start", bytes.message));
  const world = readIni(bytes instanceof Unusable ? new Uint8Array() : bytes, warn)('general');
  if (wholeNumber(world.get('mods')) === 1 || folder.hasScripts) warn(complaint('baba-mods'));
  return world;
}

/** The id comes from what an edit to a level leaves alone, since progress is saved under it. */
function identify(
  world: Section,
  folder: Folder,
  [first]: readonly ImportedLevel[],
): Record<'id' | 'title' | 'author', string> {
  const alone = folder.levels.length === 1 ? first : undefined;
  const folderName = folder.path
    .split('/')
    .at(-2)
    ?.replace(/\.zip$|^\.+$/i, '')
    .trim();
  const title =
    prose(world.get('name')) || (alone ? alone.draft.title || alone.id : folderName) || 'Level pack';
  const author = prose(world.get('author')) || (alone?.draft.author ?? '');
  const unaccented = title.normalize('NFD').replace(/\p{M}/gu, '');
  const stem = slug(unaccented).slice(0, 60);
  const isTelling = /[a-z\d]/.test(stem) && !/(?![a-z])\p{L}/iu.test(unaccented);
  return { id: isTelling ? stem : `${stem || 'pack'}-${fingerprint([title, author])}`, title, author };
}

function finderOf({ levels, skipped }: Levels): Context['find'] {
  const byStem = new Map<string, ImportedLevel | 'skipped'>([
    ...skipped.map(({ file }) => [folded(file.slice(0, -2)), 'skipped'] as const),
    ...levels.map((level) => [folded(level.stem), level] as const),
    ...levels.map((level) => [level.stem, level] as const),
  ]);
  return (stem) => byStem.get(stem) ?? byStem.get(folded(stem));
}

/** Where a new player begins, and then the top map. */
function startsOf(world: Section, find: Context['find'], warn: Warn): ImportedLevel[] {
  return ['firstlevel', 'start'].flatMap((key) => {
    const stem = world.get(key)?.trim();
    const level = stem ? find(stem) : undefined;
    if (typeof level === 'object') return level;
    if (stem) warn(leftOut(`the pack's ${key}`, `the level ${quote(stem)} is ${level ?? 'missing'}`));
    return [];
  });
}

/** The boards in playing order, with the top map first, and open where no icon would open them. */
function arrange(
  levels: readonly ImportedLevel[],
  starts: readonly ImportedLevel[],
  context: Context,
  warn: Warn,
): Record<'proofs' | 'maps', PackMap[]> {
  const ordered = inPlayingOrder(levels, starts, context.find);
  const top = starts.findLast(({ draft }) => draft.isMap);
  const boardsOf = (list: readonly ImportedLevel[]): PackMap[] =>
    list.map((level) => boardOf(level, context));
  const proofs = boardsOf(ordered.filter(({ draft }) => !draft.isMap));
  const maps = boardsOf([...new Set([top ?? [], ordered].flat())].filter(({ draft }) => draft.isMap));
  if (maps.length === 0) return { proofs, maps };

  const open = new Set(starts.map(({ id }) => id).filter((id) => id !== maps[0].id));
  const ids = unreached(proofs, maps, open);
  if (ids.length > 0) warn(complaint('baba-unreached', { ids }));
  for (const id of ids) open.add(id);
  const marked = (board: PackMap): PackMap => (open.has(board.id) ? { ...board, open: true } : board);
  return { proofs: proofs.map(marked), maps: maps.map(marked) };
}

/** Reads a folder's files, a zip, or one level's two files. It rejects with a `PackError` when no level comes of them. */
export async function importPack(
  files: readonly NamedFile[],
  onProgress?: OnProgress,
): Promise<UncheckedPack> {
  const remarks = new Remarks();
  const { warn } = remarks;
  const folder = await findFolder(files, warn);
  const world = await readWorld(folder, warn);
  const { levels, skipped } = await readLevels(folder, onProgress);
  const skips = skipped.map(({ file, reason }) =>
    fileProblem(folder.path + file, complaint('baba-skipped', { reason })),
  );
  if (levels.length === 0) {
    const blocker = fileProblem(folder.name, complaint('baba-all-skipped'));
    const problems = [...remarks.about(folder.name), ...skips].slice(0, MAX_PROBLEMS);
    throw new PackError([...problems, blocker], blocker, skipped);
  }

  const { id, title, author } = identify(world, folder, levels);
  const looks = new Remarks();
  const pictures = new Pictures(folder, looks.warn);
  const nouns = await nounsOf(
    levels.map(({ draft }) => draft),
    folder,
    pictures,
    looks.warn,
  );
  const find = finderOf({ levels, skipped });
  const boards = arrange(levels, startsOf(world, find, warn), { nouns, author, find }, warn);
  const places = new Map<string, string>();
  for (const level of levels) {
    const { palette } = level.draft;
    places.set(level.id, placeForPalette(palette.file, await pictures.ownColors(palette)));
  }

  const room = MAX_PACK_BYTES / 2 / levels.length;
  const written = (list: readonly PackMap[]) =>
    list.map(({ id, title, intro, outro, open, clear, parent, signs, level }) => ({
      id,
      title,
      place: places.get(id),
      intro,
      outro,
      open,
      clear,
      parent,
      signs,
      spells: level.spells && spellsData(level.spells),
      board: rowsOf(level, room),
    }));
  const [maps, proofs] = [written(boards.maps), written(boards.proofs)];
  const about = { id, title, author: author || undefined };
  const source = (file: string, version?: string): string => {
    const printed = (list: typeof proofs): object[] =>
      list.map((board) => ({ ...board, board: new Rows(board.board) }));
    const lists = { maps: maps.length > 0 ? printed(maps) : undefined, proofs: printed(proofs) };
    return printFile({ ...about, version, palette: nouns.palette, ...lists }, file);
  };
  // No file that `source` gives is longer than this and a version.
  const json = JSON.stringify({ ...about, palette: nouns.palette, maps, proofs }, null, 2);
  if (new TextEncoder().encode(json).length > MAX_PACK_BYTES - 100)
    throw tooLarge(folder.name, `${megabytes(MAX_PACK_BYTES)} once it is written as a pack`);

  const fileOf = new Map(levels.map((level) => [level.id, level.file]));
  return {
    data: JSON.parse(json),
    file: folder.name,
    problems: [
      ...remarks.about(folder.name),
      ...skips,
      ...levels.flatMap((level) => level.remarks.about(level.file)),
      ...looks.about(folder.name),
    ],
    spoilt: [],
    locate(fault) {
      const [list, index] = fault.path;
      const board = (list === 'maps' ? maps : list === 'proofs' ? proofs : [])[Number(index)];
      return fileProblem(fileOf.get(board?.id) ?? folder.name, fault);
    },
    imported: { skipped, source },
  };
}
