import { resolve } from 'node:path';
import { complaint } from '../pack/messages.ts';
import { fileProblem } from '../pack/pack-error.ts';
import type { Pack, Problem } from '../pack/types.ts';
import { readPackFile, type PackFile } from './pack-file.ts';
import { watchPack } from './watch.ts';

/** A save takes several steps, and the first may leave the file empty or gone. */
const SETTLE_MILLISECONDS = 60;

/** What the page is sent: the last good version of each pack, and what is wrong with the files now. */
export interface LiveMessage {
  readonly packs: readonly Pack[];
  readonly problems: readonly Problem[];
}

interface Watched {
  /** As the user named it. */
  readonly file: string;
  /** Absolute, since the working folder too may be made again. */
  readonly path: string;
  pack?: Pack;
  problems: readonly Problem[];
  timer?: NodeJS.Timeout;
}

/** Pack files, read again whenever they are saved. */
export class LivePacks {
  readonly #watched: Watched[];
  readonly #unwatch: (() => void)[] = [];
  readonly #listeners = new Set<(message: LiveMessage) => void>();
  /** Readings take turns, so that a slow one never overwrites a later one. */
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(files: readonly string[]) {
    this.#watched = files.map((file) => ({ file, path: resolve(file), problems: [] }));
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

  get paths(): string[] {
    return this.#watched.map(({ path }) => path);
  }

  get message(): LiveMessage {
    const packs: Pack[] = [];
    const problems = this.#watched.flatMap((watched) => watched.problems);
    for (const { file, pack } of this.#watched) {
      if (pack === undefined) continue;
      if (!packs.some(({ id }) => id === pack.id)) packs.push(pack);
      else problems.push(fileProblem(file, complaint('pack-id-taken', { id: pack.id })));
    }
    return { packs, problems };
  }

  /** Calls the listener after each save. It returns a function that ends the calls. */
  subscribe(listener: (message: LiveMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    for (const unwatch of this.#unwatch) unwatch();
    for (const { timer } of this.#watched) clearTimeout(timer);
    this.#listeners.clear();
  }

  async #start(): Promise<void> {
    for (const watched of this.#watched) {
      // Watching begins first, so that a save during the reading is not missed.
      this.#unwatch.push(await watchPack(watched.path, () => this.#schedule(watched)));
      this.#accept(watched, await readPackFile(watched.file));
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
    const unreadable = (error: Error): PackFile => ({
      skipped: [],
      problems: [fileProblem(watched.file, complaint('file-unreadable', { cause: error.message }))],
    });
    this.#accept(watched, await readPackFile(watched.file, {}, watched.path).catch(unreadable));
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
