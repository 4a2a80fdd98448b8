import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Values are unknown until `src/save` has read them: another release may have written them. */
interface Schema extends DBSchema {
  wins: { key: string; value: unknown };
}

type Database = IDBPDatabase<Schema>;

/** True once the browser has refused to read or write. */
export const storageRefused = signal(false);

let opening: Promise<Database> | undefined;

function open(): Promise<Database> {
  return openDB<Schema>('miau', 1, {
    upgrade: (database) => void database.createObjectStore('wins'),
    // An open connection would keep a later release, in another tab, from upgrading.
    blocking: () => void opening?.then((database) => database.close()),
  });
}

/** Never rejects: play goes on without storage, and the page says so. */
export async function withDatabase(work: (database: Database) => Promise<void>): Promise<void> {
  try {
    await work(await (opening ??= open()));
  } catch {
    opening = undefined;
    storageRefused.value = true;
  }
}
