import { existsSync, realpathSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { fileProblem } from '../pack/read-pack.ts';
import type { Pack, Problem } from '../pack/types.ts';
import { quote } from '../pack/wording.ts';
import { readPackFile, type PackFile } from './pack-file.ts';

/** One save often comes as several events, the first of which may find the file empty or gone. */
const SETTLE_MILLISECONDS = 60;

/** What the page is sent: the last good version of each pack, and what is wrong with the files now. */
export interface LiveMessage {
  readonly packs: readonly Pack[];
  readonly problems: readonly Problem[];
}

interface Watched {
  readonly file: string;
  pack?: Pack;
  problems: readonly Problem[];
  timer?: NodeJS.Timeout;
}

/** Pack files, read again whenever they are saved. */
export class LivePacks {
  readonly #watched: Watched[];
  readonly #watchers: FSWatcher[] = [];
  readonly #listeners = new Set<(message: LiveMessage) => void>();
  /** Readings take turns, so that a slow one never overwrites a later one. */
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(files: readonly string[]) {
    this.#watched = files.map((file) => ({ file, problems: [] }));
  }

  /** It rejects with a `UsageError` when a file cannot be read. */
  static async open(files: readonly string[]): Promise<LivePacks> {
    const live = new LivePacks([...new Set(files)]);
    const start = live.#start();
    live.#queue = start;
    try {
      await start;
    } catch (error) {
      live.close();
      throw error;
    }
    return live;
  }

  get message(): LiveMessage {
    const packs: Pack[] = [];
    const problems = this.#watched.flatMap((watched) => watched.problems);
    for (const { file, pack } of this.#watched) {
      if (pack === undefined) continue;
      if (!packs.some(({ id }) => id === pack.id)) packs.push(pack);
      else problems.push(fileProblem(file, `an earlier file already has the pack id ${quote(pack.id)}`));
    }
    return { packs, problems };
  }

  /** Calls the listener after each save. It returns a function that ends the calls. */
  subscribe(listener: (message: LiveMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    for (const watcher of this.#watchers) watcher.close();
    for (const { timer } of this.#watched) clearTimeout(timer);
    this.#listeners.clear();
  }

  async #start(): Promise<void> {
    for (const watched of this.#watched) {
      // Watching begins first, so that a save during the reading is not missed.
      if (existsSync(watched.file)) this.#watch(watched);
      this.#accept(watched, await readPackFile(watched.file));
    }
  }

  /** Watches folders, because an editor that renames a new file over the old one ends a watch on the file. */
  #watch(watched: Watched): void {
    for (const path of new Set([resolve(watched.file), realpathSync(watched.file)])) {
      const watcher = watch(dirname(path), (_event, name) => {
        if (name === null || name === basename(path)) this.#schedule(watched);
      });
      this.#watchers.push(watcher.on('error', () => this.#schedule(watched)));
    }
  }

  #schedule(watched: Watched): void {
    clearTimeout(watched.timer);
    watched.timer = setTimeout(() => {
      const reload = (): Promise<void> => this.#reload(watched);
      this.#queue = this.#queue.then(reload, reload);
    }, SETTLE_MILLISECONDS);
  }

  async #reload(watched: Watched): Promise<void> {
    const unreadable = (error: Error): PackFile => ({ problems: [fileProblem(watched.file, error.message)] });
    this.#accept(watched, await readPackFile(watched.file).catch(unreadable));
    const { message } = this;
    for (const listener of this.#listeners) listener(message);
  }

  #accept(watched: Watched, { reading, problems }: PackFile): void {
    const { pack: before } = watched;
    // The open proof's address holds the id, so an edit must not change one that comes from the boards.
    if (reading?.pack.family && before?.family) watched.pack = { ...reading.pack, id: before.id };
    else watched.pack = reading?.pack ?? before;
    watched.problems = problems;
  }
}
