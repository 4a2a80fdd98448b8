/** The records within one transaction. Values are unknown until `src/save` has read them. */
export interface Store {
  get(key: string): Promise<unknown>;
  getAll(): Promise<unknown[]>;
  getAllKeys(): Promise<string[]>;
  put(value: unknown, key: string): Promise<unknown>;
  delete(key: string): Promise<unknown>;
}

/** It may be run again after a failure, so it must change nothing but the store. */
export type Work<Result> = (store: Store) => Promise<Result>;

export interface Connection {
  /** Does all of the work or none. */
  transact<Result>(work: Work<Result>): Promise<Result>;
  close(): void;
}

/** `onLost` is called when the connection has been cut, or must make way for another tab. */
export type Connect = (onLost: () => void) => Promise<Connection>;

const TRIES = 3;

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/** Outlives its connections: Safari cuts those of a background tab, and says so only by a failure. */
export class Database {
  readonly #connect: Connect;
  #opening?: Promise<Connection>;

  constructor(connect: Connect) {
    this.#connect = connect;
  }

  /** Rejects when storage is full, or when new connections fail too. */
  async transact<Result>(work: Work<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      const opening = (this.#opening ??= this.#open());
      try {
        return await (await opening).transact(work);
      } catch (error) {
        this.#close(opening);
        if (isFull(error) || tries === TRIES) throw error;
      }
    }
  }

  #open(): Promise<Connection> {
    const opening = this.#connect(() => this.#close(opening));
    return opening;
  }

  /** A late failure of an old connection leaves the new one alone. */
  #close(opening: Promise<Connection>): void {
    if (this.#opening !== opening) return;
    this.#opening = undefined;
    opening.then((connection) => connection.close()).catch(() => {});
  }
}

export async function readAll(store: Store): Promise<Map<string, unknown>> {
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [String(key), records[index]]));
}
