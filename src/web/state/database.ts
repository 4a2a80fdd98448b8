import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { reportFailure } from './storage-notices.ts';

/** One store holds every kind of record, so a new kind needs no upgrade. */
interface Schema extends DBSchema {
  /** Values are unknown until `src/save` has read them: another release may have written them. */
  records: { key: string; value: unknown };
}

export type Store = IDBPObjectStore<Schema, ['records'], 'records', 'readwrite'>;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  // Naming no version also opens a database that a later release has upgraded.
  return openDB<Schema>('miau-saves', undefined, {
    upgrade: (database) => void database.createObjectStore('records'),
    // An open connection would keep another tab from upgrading or deleting the database.
    blocking: close,
    terminated: close,
  });
}

function close(): void {
  opening?.then((database) => database.close()).catch(() => {});
  opening = undefined;
}

/** Does all of the work or none. On failure it tells the player and gives null, and play goes on. */
export async function transact<Result>(work: (store: Store) => Promise<Result>): Promise<Result | null> {
  try {
    const { store, done } = (await (opening ??= open())).transaction('records', 'readwrite');
    const [result] = await Promise.all([work(store), done]);
    return result;
  } catch (error) {
    close();
    reportFailure(error);
    return null;
  }
}

export async function readAll(store: Store): Promise<Map<string, unknown>> {
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [String(key), records[index]]));
}
