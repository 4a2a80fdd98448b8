import { type ReadonlySignal, signal } from '@preact/signals';
import type { Kind, ValueOf } from '../../../save/formats.ts';
import { type Connect, Database, isFull } from './database.ts';
import { type Collection, RecordStore, type Surroundings } from './record-store.ts';

/** Storage is `full` or has `refused`, or a save that is `damaged` or `newer` was set aside. */
export type StorageFault = 'full' | 'refused' | 'damaged' | 'newer';

/** What the saves need of a browser. */
export interface SavesHost extends Pick<Surroundings, 'announce' | 'schedule'> {
  readonly connect: Connect;
  /** Asks that the saves be kept when the disk runs low. */
  protect(): void;
}

/** The player's records, and what has gone wrong in keeping them. */
export class Saves {
  readonly records: RecordStore;
  /** True once the stored records have been read, or storage has refused. */
  readonly loaded: ReadonlySignal<boolean>;
  readonly #faults = signal<readonly StorageFault[]>([]);
  /** What the player should be told about storage now. */
  readonly faults: ReadonlySignal<readonly StorageFault[]> = this.#faults;
  readonly #host: SavesHost;

  constructor(host: SavesHost) {
    this.#host = host;
    this.records = new RecordStore(new Database(host.connect), {
      ...host,
      onSetAside: (fault) => this.report(fault),
      onFailure: (error) => this.reportFailure(error),
      onRecovery: () => {
        this.#faults.value = this.#faults.peek().filter((fault) => fault !== 'full' && fault !== 'refused');
      },
    });
    this.loaded = this.records.loaded;
  }

  collection<K extends Kind>(kind: K): Collection<ValueOf<K>> {
    return this.records.collection(kind);
  }

  /** For when there is something new to lose: tries failed changes again, and asks that the saves be kept. */
  secure(): void {
    this.#host.protect();
    void this.records.recover();
  }

  report(fault: StorageFault): void {
    if (!this.#faults.peek().includes(fault)) this.#faults.value = [...this.#faults.peek(), fault];
  }

  reportFailure(error: unknown): void {
    this.report(isFull(error) ? 'full' : 'refused');
  }
}
