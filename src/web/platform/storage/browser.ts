import { type DBSchema, openDB } from 'idb';
import type { Connect } from './database.ts';
import { leaveUnsaved, takeUnsaved } from './hand-over.ts';
import { Saves } from './saves.ts';
import { SettingsStore } from './settings.ts';

const NAME = 'miau-saves';
// Settings are in localStorage because the first frame needs the theme, and IndexedDB answers later.
const SETTINGS_ITEM = 'miau:settings';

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

/** Firefox puts the request to the player, and no API tells beforehand that a browser will. */
export function wouldPrompt(userAgent: string): boolean {
  return /\bGecko\/\d/.test(userAgent);
}

/**
 * Asks the browser not to evict the saves when the disk runs low, and resolves to whether it agreed.
 * `navigator.storage` is absent on plain HTTP.
 */
export async function protectSaves(): Promise<boolean> {
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}

/** Starts to read what this browser has stored, and follows the changes that other tabs make. */
export function openStorage(): { saves: Saves; settings: SettingsStore } {
  const otherTabs = new BroadcastChannel(NAME);
  const saves = new Saves({
    connect,
    announce: (key) => otherTabs.postMessage(key),
    schedule: (task, milliseconds) => void setTimeout(task, milliseconds),
    // Where the browser would ask the player, the request is left to Settings, which explains it.
    protect: () => void (wouldPrompt(navigator.userAgent) || protectSaves()),
  });
  otherTabs.onmessage = ({ data: key }: MessageEvent<string>) => void saves.records.refresh(key);
  // A tab that comes back can connect again, and one that is left may get no other chance.
  document.addEventListener('visibilitychange', () => void saves.records.recover());

  const settings = new SettingsStore(saves, {
    read: () => localStorage.getItem(SETTINGS_ITEM),
    write: (text) => localStorage.setItem(SETTINGS_ITEM, text),
  });
  addEventListener('storage', ({ key }) => key === SETTINGS_ITEM && settings.refresh());

  const withStorage = (act: typeof takeUnsaved) => (): void => {
    try {
      act(saves.records, localStorage);
    } catch {
      // It may be refused or full. The database reports that for both.
    }
  };
  addEventListener('pagehide', withStorage(leaveUnsaved));
  withStorage(takeUnsaved)();

  void settings.repair();
  void saves.records.load();
  return { saves, settings };
}
