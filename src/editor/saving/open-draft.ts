import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { fileStem } from '../../pack/file-stem.ts';
import type { StoredDraft } from '../../save/draft.ts';
import { isSame } from '../../save/record.ts';
import type { Draft } from '../draft/draft.ts';
import { type DraftRecords, stamped } from './records.ts';

export type Saving = 'saved' | 'saving' | 'failed';

/** A draft that is kept in step with its record: it stores each edit, and follows other tabs. */
export class OpenDraft {
  readonly draft: Draft;
  /** Another tab has deleted the record. */
  readonly isDeleted: ReadonlySignal<boolean> = computed(() => !this.#records.byName.value.has(this.#name));
  /** It is `saved` only while storage holds all that the author sees. */
  readonly saving: ReadonlySignal<Saving> = computed(() => {
    const isRefused = this.#records.refused.value.has(this.#name) || this.draft.refused.value.length > 0;
    if (isRefused || this.isDeleted.value) return 'failed';
    return this.#writes.value > 0 ? 'saving' : 'saved';
  });
  readonly #records: DraftRecords;
  readonly #name: string;
  readonly #onRival: () => void;
  readonly #writes = signal(0);
  /** The revisions that this tab wrote or has shown. Any other holds somebody's unseen work. */
  readonly #seen = new Set<string>();
  readonly #stops: readonly (() => void)[];
  #record: StoredDraft;
  #lastGood: string;
  /** A tab that only looks on writes nothing. */
  #isAuthor: boolean;

  /** `onRival` hears that another tab changed the draft at the same time, and its version was kept apart. */
  constructor(draft: Draft, records: DraftRecords, name: string, record: StoredDraft, onRival: () => void) {
    this.draft = draft;
    this.#records = records;
    this.#name = name;
    this.#onRival = onRival;
    this.#record = record;
    this.#seen.add(record.revision);
    this.#lastGood = record.lastGood;
    // A new draft still lacks its title.
    this.#isAuthor = record.title === '';
    this.#stops = [effect(() => this.#followOtherTabs()), effect(() => this.#storeEdits())];
  }

  get fileName(): string {
    const pack = this.draft.pack.value;
    return this.#record.file || `${pack ? fileStem(pack) : 'draft'}.cjs`;
  }

  /** Stores again what another tab has deleted. */
  restore(): void {
    void this.#store(stamped(this.#record));
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  #followOtherTabs(): void {
    const latest = this.#records.byName.value.get(this.#name);
    if (!latest || this.#seen.has(latest.revision)) return;
    this.#seen.add(latest.revision);
    this.#record = latest;
    this.#isAuthor = false;
    untracked(() => this.draft.setSource(latest.source));
  }

  #storeEdits(): void {
    const { draft } = this;
    const source = draft.source.value;
    if (draft.isPackCurrent.value) this.#lastGood = source;
    this.#isAuthor ||= source !== this.#record.source;
    const content = {
      file: this.#record.file && draft.file.value,
      source,
      lastGood: this.#lastGood === source ? '' : this.#lastGood,
      title: draft.pack.value?.title ?? '',
    };
    if (this.#isAuthor && !isSame({ ...this.#record, ...content }, this.#record))
      untracked(() => void this.#store(stamped(content)));
  }

  async #store(record: StoredDraft): Promise<void> {
    this.#record = record;
    this.#seen.add(record.revision);
    this.#writes.value++;
    await this.#records.put(this.#name, record, (other) => {
      if (this.#seen.has(other.revision) || other.source === record.source) return undefined;
      this.#onRival();
      return `drafts/${other.revision}`;
    });
    this.#writes.value--;
  }
}
