import { type Connect, Database, type Store } from '../database.ts';
import { RecordStore } from '../record-store.ts';

/** A browser's storage in memory, whose connections can be cut and whose disk can fill. */
export class MemoryStorage {
  records: Map<string, unknown>;
  isFull = false;
  /** No connection opens. */
  isDown = false;
  #era = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(records: object = {}) {
    this.records = new Map(Object.entries(records));
  }

  get contents() {
    return Object.fromEntries(this.records);
  }

  /** As Safari does: nobody is told, and each transaction on an open connection fails. */
  cutConnections(): void {
    this.#era++;
  }

  readonly connect: Connect = async () => {
    const era = this.#era;
    if (this.isDown) throw new DOMException('No connection', 'UnknownError');
    const run = async (work) => {
      const draft = structuredClone(this.records);
      const store: Store = {
        get: async (key) => draft.get(key),
        getAll: async () => [...draft.values()],
        getAllKeys: async () => [...draft.keys()],
        put: async (value, key) => {
          if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
          draft.set(key, structuredClone(value));
        },
        delete: async (key) => draft.delete(key),
      };
      const result = await work(store);
      if (era !== this.#era) throw new DOMException('Connection lost', 'UnknownError');
      this.records = draft;
      return result;
    };
    const transact = (work) => {
      const result = this.#queue.then(() => run(work));
      this.#queue = result.catch(() => {});
      return result;
    };
    return { transact, close: () => {} };
  };

  /** A loaded store, with what its player is being told and the tasks that it has put off. */
  async openTab() {
    const notices = new Set<string>();
    const timers: (() => void)[] = [];
    const store = new RecordStore(new Database(this.connect), {
      announce: () => {},
      schedule: (task) => void timers.push(task),
      onSetAside: (fault) => void notices.add(fault),
      onFailure: () => void notices.add('failure'),
      onRecovery: () => void notices.delete('failure'),
    });
    await store.load();
    return { store, notices, timers };
  }
}
