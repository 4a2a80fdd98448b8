import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { asideEntry, asideFormat, faultOf } from '../../save/aside.ts';
import { formatOf, FORMATS, type Kind, splitKey, type ValueOf } from '../../save/formats.ts';
import { readAll, type Store, transact } from './database.ts';
import { clearFailures, reportTrouble } from './storage-notices.ts';

/** Given the record that a write is about to replace, a key to keep it under, if it must be kept. */
type Rescue<Value> = (stored: Value) => string | undefined;

interface Change {
  /** Undefined for a removal. */
  readonly value: unknown;
  readonly rescue?: Rescue<never>;
  failed?: true;
}

/** The records of one kind. A change shows at once, and resolves to whether it was stored. */
export interface Collection<Value> {
  readonly byName: ReadonlySignal<ReadonlyMap<string, Value>>;
  put(name: string, value: Value, rescue?: Rescue<Value>): Promise<boolean>;
  remove(name: string): Promise<boolean>;
}

const shown = new Map<string, Signal<ReadonlyMap<string, unknown>>>(
  Object.keys(FORMATS).map((kind) => [kind, signal(new Map())]),
);
/** Changes that the database does not hold yet. */
const unsaved = new Map<string, Change>();
const otherTabs = new BroadcastChannel('miau-saves');
const loaded = signal(false);

/** True once the stored records have been read, or storage has refused. */
export const savesLoaded: ReadonlySignal<boolean> = loaded;

function overlay(key: string, earlier: unknown, later: unknown): unknown {
  return (earlier && later && formatOf(key)?.join?.(earlier, later)) ?? later;
}

function withUnsaved(key: string, value: unknown): unknown {
  const change = unsaved.get(key);
  return change ? overlay(key, value, change.value) : value;
}

function show(records: Iterable<readonly [string, unknown]>): void {
  const changed = new Map<string, Map<string, unknown>>();
  for (const [key, record] of records) {
    const [kind, name] = splitKey(key);
    if (!changed.has(kind)) changed.set(kind, new Map(shown.get(kind)!.peek()));
    const value = withUnsaved(key, record);
    if (value === undefined) changed.get(kind)!.delete(name);
    else changed.get(kind)!.set(name, value);
  }
  batch(() => changed.forEach((values, kind) => (shown.get(kind)!.value = values)));
}

/** Reads a stored record. One that cannot be read is moved aside in the same transaction. */
async function admit(store: Store, key: string, record: unknown): Promise<unknown> {
  if (record === undefined) return undefined;
  const format = formatOf(key)!;
  const value = format.parse(record);
  if (value) return value;
  const fault = faultOf(record, format.version);
  const [asideKey, aside] = asideEntry(key, record, fault);
  await store.put(aside, asideKey);
  await store.delete(key);
  show([[asideKey, aside]]);
  reportTrouble(fault);
  return undefined;
}

async function save(key: string): Promise<boolean> {
  const change = unsaved.get(key);
  if (!change) return true;
  // Reading and writing in one transaction keeps what another tab has stored.
  const saved = await transact(async (store) => {
    const stored = await admit(store, key, await store.get(key));
    const keptAt = stored ? change.rescue?.(stored as never) : undefined;
    if (keptAt) await store.put(stored, keptAt);
    const value = overlay(key, stored, change.value);
    await (value === undefined ? store.delete(key) : store.put(value, key));
    return { value, stored, keptAt };
  });
  if (!saved) {
    change.failed = true;
    return false;
  }
  if (unsaved.get(key) === change) unsaved.delete(key);
  if (saved.value !== change.value) show([[key, saved.value]]);
  otherTabs.postMessage(key);
  if (saved.keptAt) {
    show([[saved.keptAt, saved.stored]]);
    otherTabs.postMessage(saved.keptAt);
  }
  return true;
}

/** Each record has its own transaction, so one that does not fit holds back no other. */
export async function writeRecords(
  records: ReadonlyMap<string, unknown>,
  rescue?: Rescue<never>,
): Promise<boolean> {
  const before = [...records].map(([key, value]) => {
    const [kind, name] = splitKey(key);
    unsaved.set(key, { value: overlay(key, unsaved.get(key)?.value, value), rescue });
    return [key, shown.get(kind)!.peek().get(name)] as const;
  });
  show(before);
  return (await Promise.all([...records.keys()].map(save))).every(Boolean);
}

/** Tries failed changes again, and asks the browser not to evict the game's storage. */
export async function secureSaves(): Promise<void> {
  // `storage` is absent on plain HTTP.
  navigator.storage?.persist().catch(() => {});
  const failed = [...unsaved].filter(([, change]) => change.failed);
  const saved = await Promise.all(failed.map(([key]) => save(key)));
  if (saved.length > 0 && saved.every(Boolean)) clearFailures();
}

export function collection<K extends Kind>(kind: K): Collection<ValueOf<K>> {
  const write = (name: string, value: unknown, rescue?: Rescue<never>): Promise<boolean> =>
    writeRecords(new Map([[`${kind}/${name}`, value]]), rescue);
  return {
    byName: shown.get(kind) as ReadonlySignal<ReadonlyMap<string, ValueOf<K>>>,
    put: write,
    remove: (name) => write(name, undefined),
  };
}

/** Returns to use what an earlier release set aside and this one can read. */
async function takeBack(store: Store, records: Map<string, unknown>): Promise<void> {
  for (const [asideKey, stored] of records) {
    const aside = asideKey.startsWith('aside/') ? asideFormat.parse(stored) : null;
    if (aside?.reason !== 'newer') continue;
    const format = formatOf(aside.key);
    const theirs = format?.parse(aside.record);
    const ours = records.get(aside.key);
    if (!theirs || (ours && !format?.join)) continue;
    const value = overlay(aside.key, ours, theirs);
    records.set(aside.key, value);
    await store.put(value, aside.key);
    await store.delete(asideKey);
    show(new Map([[aside.key, value]]).set(asideKey, undefined));
  }
}

/** Reads what is stored, and follows the changes that other tabs make. */
export async function loadSaves(): Promise<void> {
  otherTabs.onmessage = ({ data: key }: MessageEvent<string>) => {
    if (!formatOf(key)) return;
    void transact(async (store) => show([[key, await admit(store, key, await store.get(key))]]));
  };
  await transact(async (store) => {
    const stored = [...(await readAll(store))].filter(([key]) => formatOf(key));
    const records = new Map(stored.map(([key, record]) => [key, formatOf(key)!.parse(record) ?? undefined]));
    // What can be read is shown first, in case a full disk refuses the writes below.
    show(records);
    for (const [key, record] of stored) if (!records.get(key)) await admit(store, key, record);
    await takeBack(store, records);
  });
  loaded.value = true;
}

/** Everything in the database, of any kind, and every change that it has not taken. */
export async function allRecords(): Promise<Map<string, unknown>> {
  const records = (await transact(readAll)) ?? new Map<string, unknown>();
  for (const [kind, values] of shown) {
    for (const [name, value] of values.peek()) {
      const key = `${kind}/${name}`;
      if (unsaved.has(key) || !records.has(key)) records.set(key, value);
    }
  }
  for (const [key, { value }] of unsaved) if (value === undefined) records.delete(key);
  return records;
}
