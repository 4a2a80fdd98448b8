import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { asideEntry, asideFormat, faultOf } from '../../../save/aside.ts';
import type { Records } from '../../../save/backup.ts';
import { formatOf, FORMATS, type Kind, splitKey, type ValueOf } from '../../../save/formats.ts';
import { isSame } from '../../../save/record.ts';
import { type Database, isFull, readAll, type Store } from './database.ts';

/** Given the record that a write is about to replace, a key to keep it under, if it must be kept. */
type Rescue<Value> = (stored: Value) => string | undefined;

/** The records of one kind. A change shows at once, and resolves to whether it was stored. */
export interface Collection<Value> {
  readonly byName: ReadonlySignal<ReadonlyMap<string, Value>>;
  /** The names whose last change storage has refused. A name leaves once a later try succeeds. */
  readonly refused: ReadonlySignal<ReadonlySet<string>>;
  put(name: string, value: Value, rescue?: Rescue<Value>): Promise<boolean>;
  remove(name: string): Promise<boolean>;
}

/** What the store needs of the page around it. */
export interface Surroundings {
  /** Tells other tabs that a record has changed. */
  announce(key: string): void;
  /** Runs a task after a pause. */
  schedule(task: () => void, milliseconds: number): void;
  onSetAside(fault: 'damaged' | 'newer'): void;
  onFailure(error: unknown): void;
  /** All that had failed has now been read or stored. */
  onRecovery(): void;
}

interface Change {
  /** Undefined for a removal. */
  readonly value: unknown;
  readonly rescue?: Rescue<never>;
  /** It follows a removal, so nothing stored is joined with it. */
  readonly startsAfresh: boolean;
  /** It was made while storage could not be read, so the player has not seen what it replaces. */
  readonly isBlind: boolean;
}

const FIRST_PAUSE_MILLISECONDS = 500;
const LONGEST_PAUSE_MILLISECONDS = 30_000;

function overlay(key: string, earlier: unknown, later: unknown): unknown {
  return (earlier && later && formatOf(key)?.join?.(earlier, later)) ?? later;
}

function applied(key: string, value: unknown, change?: Change): unknown {
  return change ? overlay(key, change.startsAfresh ? undefined : value, change.value) : value;
}

/** One try at a transaction. It notes what it did, to be shown only once all of it is stored. */
class Transaction {
  readonly read = new Map<string, unknown>();
  readonly written = new Map<string, unknown>();
  readonly faults = new Set<'damaged' | 'newer'>();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** A record that cannot be read is moved aside. */
  async get(key: string): Promise<unknown> {
    const record = await this.#store.get(key);
    const format = formatOf(key)!;
    const value = format.parse(record) ?? undefined;
    this.read.set(key, value);
    if (record === undefined || value) return value;
    const fault = faultOf(record, format.version);
    await this.set(...asideEntry(key, record, fault));
    await this.set(key, undefined);
    this.faults.add(fault);
    return undefined;
  }

  async set(key: string, value: unknown): Promise<void> {
    await (value === undefined ? this.#store.delete(key) : this.#store.put(value, key));
    this.written.set(key, value);
  }

  /** Reading and writing in one transaction keeps what another tab has stored. */
  async apply(key: string, change: Change): Promise<void> {
    const stored = await this.get(key);
    const value = applied(key, stored, change);
    const keptAt = stored ? change.rescue?.(stored as never) : undefined;
    const isReplaced = stored && value && !formatOf(key)!.join && !isSame(stored, value);
    if (keptAt) await this.set(keptAt, stored);
    else if (isReplaced && change.isBlind && !change.rescue) {
      await this.set(...asideEntry(key, stored, 'displaced'));
    }
    await this.set(key, value);
  }

  /** Returns to use what an earlier release set aside and this one can read. */
  async takeBack(asideKey: string): Promise<void> {
    const aside = asideFormat.parse(await this.get(asideKey));
    const format = aside && formatOf(aside.key);
    const theirs = format?.parse(aside!.record);
    if (!aside || !theirs) return;
    const ours = await this.get(aside.key);
    if (ours && !format?.join) return;
    await this.set(aside.key, overlay(aside.key, ours, theirs));
    await this.set(asideKey, undefined);
  }
}

/** Signals over the database. Whatever fails is kept in memory and tried again, so play goes on. */
export class RecordStore {
  readonly #database: Database;
  readonly #around: Surroundings;
  readonly #shown = new Map<string, Signal<ReadonlyMap<string, unknown>>>(
    Object.keys(FORMATS).map((kind) => [kind, signal(new Map())]),
  );
  /** Changes that the database does not hold yet. */
  readonly #unsaved = new Map<string, Change>();
  readonly #refused = signal<readonly string[]>([]);
  readonly #loaded = signal(false);
  /** A read has failed, so storage may hold more than is shown. */
  #isBehind = false;
  #isRetryDue = false;
  #pause = FIRST_PAUSE_MILLISECONDS;

  /** True once the stored records have been read, or storage has refused. */
  readonly loaded: ReadonlySignal<boolean> = this.#loaded;

  constructor(database: Database, around: Surroundings) {
    this.#database = database;
    this.#around = around;
  }

  collection<K extends Kind>(kind: K): Collection<ValueOf<K>> {
    const put = (name: string, value: unknown, rescue?: Rescue<never>): Promise<boolean> =>
      this.write(new Map([[`${kind}/${name}`, value]]), rescue);
    const refused = computed(() => {
      const keys = this.#refused.value.map(splitKey);
      return new Set(keys.filter(([other]) => other === kind).map(([, name]) => name));
    });
    const byName = this.#shown.get(kind) as ReadonlySignal<ReadonlyMap<string, ValueOf<K>>>;
    return { byName, refused, put, remove: (name) => put(name, undefined) };
  }

  async load(): Promise<void> {
    const all = await this.#readAll();
    if (all) this.#isBehind = false;
    const stored = [...(all ?? [])].filter(([key]) => formatOf(key));
    const records = stored.map(([key, record]) => [key, formatOf(key)!.parse(record) ?? undefined] as const);
    // What can be read is shown first, in case a full disk refuses the writes below.
    this.#show(records);
    for (const [key, value] of records) {
      if (!value) await this.#transact((transaction) => transaction.get(key));
      else if (formatOf(key) === asideFormat && asideFormat.parse(value)!.reason === 'newer') {
        await this.#transact((transaction) => transaction.takeBack(key));
      }
    }
    this.#loaded.value = true;
  }

  /** Shows what another tab has stored under this key. */
  async refresh(key: string): Promise<void> {
    if (formatOf(key) && !(await this.#transact((transaction) => transaction.get(key))))
      this.#isBehind = true;
  }

  /** Each record has its own transaction, so one that does not fit holds back no other. */
  async write(records: Records, rescue?: Rescue<never>): Promise<boolean> {
    const before = [...records].map(([key, value]) => {
      const earlier = this.#unsaved.get(key);
      this.#unsaved.set(key, {
        value: overlay(key, earlier?.value, value),
        rescue,
        startsAfresh: value === undefined || (earlier?.startsAfresh ?? false),
        isBlind: this.#isBehind || (earlier?.isBlind ?? false),
      });
      const [kind, name] = splitKey(key);
      return [key, this.#shown.get(kind)!.peek().get(name)] as const;
    });
    this.#show(before);
    return this.#saveAll([...records.keys()]);
  }

  /** Tries again every read and change that has failed. */
  async recover(): Promise<void> {
    if (!this.#isBehind && this.#refused.peek().length === 0) return;
    if (this.#isBehind) await this.load();
    await this.#saveAll(this.#refused.peek());
    this.#noteRecovery();
  }

  /** The changes that storage does not hold yet, of the kinds that add up and so can be written twice. */
  unsaved(): [key: string, value: unknown][] {
    return [...this.#unsaved].flatMap(([key, { value }]): [string, unknown][] =>
      value && formatOf(key)!.join ? [[key, value]] : [],
    );
  }

  /** Every record as this tab shows it. */
  shown(): Records {
    return new Map(
      [...this.#shown].flatMap(([kind, values]) =>
        [...values.peek()].map(([name, value]) => [`${kind}/${name}`, value] as const),
      ),
    );
  }

  /**
   * `stored` is what a reload would find, of any kind. `intended` adds the changes that storage has not taken.
   * `known` also adds what only this tab remembers, as after the site's data was cleared.
   */
  async snapshot(): Promise<Record<'stored' | 'intended' | 'known', Records>> {
    const stored = await this.#readAll();
    const shown = this.shown();
    const known = new Map([...shown, ...(stored ?? [])]);
    const intended = new Map(stored ?? shown);
    for (const records of [known, intended]) {
      for (const [key, change] of this.#unsaved) {
        const value = applied(key, formatOf(key)!.parse(records.get(key)) ?? undefined, change);
        if (value === undefined) records.delete(key);
        else records.set(key, value);
      }
    }
    return { stored: stored ?? new Map(), intended, known };
  }

  async #saveAll(keys: readonly string[]): Promise<boolean> {
    return (await Promise.all(keys.map((key) => this.#save(key)))).every(Boolean);
  }

  async #save(key: string): Promise<boolean> {
    let change: Change | undefined;
    const isStored = await this.#transact(
      async (transaction) => {
        // Taken as late as can be, so that a second try never stores an older value over a newer one.
        change = this.#unsaved.get(key);
        if (change) await transaction.apply(key, change);
      },
      () => this.#unsaved.get(key) === change && this.#unsaved.delete(key),
    );
    const refused = this.#refused.peek();
    if (!isStored && this.#unsaved.has(key)) this.#refused.value = [...new Set(refused).add(key)];
    else if (refused.includes(key)) {
      this.#refused.value = refused.filter((other) => other !== key);
      this.#noteRecovery();
    }
    return isStored;
  }

  async #readAll(): Promise<Records | undefined> {
    try {
      return await this.#database.transact(readAll);
    } catch (error) {
      this.#isBehind = true;
      this.#fail(error);
      return undefined;
    }
  }

  async #transact(
    work: (transaction: Transaction) => Promise<unknown>,
    onStored?: () => void,
  ): Promise<boolean> {
    let done: Transaction;
    try {
      done = await this.#database.transact(async (store) => {
        const transaction = new Transaction(store);
        await work(transaction);
        return transaction;
      });
    } catch (error) {
      this.#fail(error);
      return false;
    }
    onStored?.();
    this.#show(new Map([...done.read, ...done.written]));
    for (const key of done.written.keys()) this.#around.announce(key);
    for (const fault of done.faults) this.#around.onSetAside(fault);
    return true;
  }

  #fail(error: unknown): void {
    this.#around.onFailure(error);
    // Waiting makes no room.
    if (isFull(error) || this.#isRetryDue) return;
    this.#isRetryDue = true;
    this.#around.schedule(() => {
      this.#isRetryDue = false;
      void this.recover();
    }, this.#pause);
    this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE_MILLISECONDS);
  }

  #noteRecovery(): void {
    if (this.#isBehind || this.#refused.peek().length > 0) return;
    this.#pause = FIRST_PAUSE_MILLISECONDS;
    this.#around.onRecovery();
  }

  #show(records: Iterable<readonly [string, unknown]>): void {
    const changed = new Map<string, Map<string, unknown>>();
    for (const [key, record] of records) {
      const [kind, name] = splitKey(key);
      const shown = this.#shown.get(kind)!.peek();
      const value = applied(key, record, this.#unsaved.get(key));
      if (value === shown.get(name)) continue;
      if (!changed.has(kind)) changed.set(kind, new Map(shown));
      if (value === undefined) changed.get(kind)!.delete(name);
      else changed.get(kind)!.set(name, value);
    }
    batch(() => changed.forEach((values, kind) => (this.#shown.get(kind)!.value = values)));
  }
}
