import { type DBSchema, openDB } from 'idb';
import type { Kind, ValueOf } from '../../../save/formats.ts';
import { type Connect, Database } from './database.ts';
import { protectQuietly } from './persistence.ts';
import { type Collection, RecordStore } from './record-store.ts';
import { clearFailures, reportFailure, reportOtherAddress, reportTrouble } from './storage-notices.ts';

const NAME = 'miau-saves';

/** One store holds every kind of record, so a new kind needs no upgrade. */
interface Schema extends DBSchema {
  records: { key: string; value: unknown };
}

const connect: Connect = async (onLost) => {
  // Naming no version also opens a database that a later release has upgraded.
  const database = await openDB<Schema>(NAME, undefined, {
    upgrade: (created) => void created.createObjectStore('records'),
    // An open connection would keep another tab from upgrading or deleting the database.
    blocking: onLost,
    terminated: onLost,
  });
  return {
    async transact(work) {
      const { store, done } = database.transaction('records', 'readwrite');
      const [result] = await Promise.all([work(store), done]);
      return result;
    },
    close: () => database.close(),
  };
};

let otherTabs: BroadcastChannel | undefined;

export const records = new RecordStore(new Database(connect), {
  announce: (key) => otherTabs?.postMessage(key),
  schedule: (task, milliseconds) => void setTimeout(task, milliseconds),
  onSetAside: reportTrouble,
  onFailure: reportFailure,
  onRecovery: clearFailures,
});

export const savesLoaded = records.loaded;

export function collection<K extends Kind>(kind: K): Collection<ValueOf<K>> {
  return records.collection(kind);
}

/** Tries failed changes again, and asks the browser not to evict the game's storage. */
export function secureSaves(): Promise<void> {
  protectQuietly();
  return records.recover();
}

/** Reads what is stored, and follows the changes that other tabs make. */
export function loadSaves(): Promise<void> {
  otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data: key }: MessageEvent<string>) => void records.refresh(key);
  // A tab that comes back can connect again, and one that is left may get no other chance.
  document.addEventListener('visibilitychange', () => void records.recover());
  const usual = document.querySelector<HTMLMetaElement>('meta[name="miau-usual-address"]');
  if (usual) reportOtherAddress(usual.content);
  return records.load();
}
