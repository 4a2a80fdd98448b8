import { formatOf } from '../../../save/formats.ts';
import type { RecordStore } from './record-store.ts';

const ITEM = 'miau:unsaved';

function leftIn(storage: Storage): [string, unknown][] {
  return JSON.parse(storage.getItem(ITEM) ?? '[]');
}

/** A browser drops the transactions of a page that closes, but not what it writes here. */
export function leaveUnsaved(records: RecordStore, storage: Storage): void {
  const unsaved = records.unsaved();
  if (unsaved.length > 0) storage.setItem(ITEM, JSON.stringify([...leftIn(storage), ...unsaved]));
}

/** Until the database has them, they are this page's to leave. */
export function takeUnsaved(records: RecordStore, storage: Storage): void {
  const text = storage.getItem(ITEM);
  storage.removeItem(ITEM);
  for (const [key, record] of JSON.parse(text ?? '[]') as [string, unknown][]) {
    const value = formatOf(key)?.parse(record);
    if (value) void records.write(new Map([[key, value]]));
  }
}
