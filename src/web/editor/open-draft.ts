import { effect, signal, untracked } from '@preact/signals';
import type { StoredDraft } from '../../save/draft.ts';
import { isSame } from '../../save/record.ts';
import { showToast } from '../ui/messages.ts';
import { Draft } from './draft.ts';
import { type DraftContent, drafts, stamped } from './store.ts';

/** What a draft is read as until it has a file name. */
const UNNAMED = 'draft.cjs';

/** A draft that is kept in step with its record: it stores each edit, and follows other tabs. */
export class OpenDraft {
  readonly draft: Draft;
  readonly saving = signal<'saved' | 'saving' | 'failed'>('saved');
  readonly #name: string;
  /** The revisions that this tab wrote or has shown. Any other holds somebody's unseen work. */
  readonly #seen = new Set<string>();
  #record: StoredDraft;
  readonly #stops: readonly (() => void)[];

  /** A broken source opens over its last good one, so that the board is there and undo leads back. */
  static async open(name: string, record: StoredDraft): Promise<OpenDraft> {
    const draft = new Draft(record.lastGood || record.source, record.file || UNNAMED);
    await draft.settled();
    const good = draft.broken.peek() ? '' : draft.source.peek();
    if (record.lastGood) {
      draft.setSource(record.source);
      await draft.settled();
    }
    return new OpenDraft(name, record, draft, good);
  }

  private constructor(name: string, record: StoredDraft, draft: Draft, good: string) {
    this.draft = draft;
    this.#name = name;
    this.#record = record;
    this.#seen.add(record.revision);
    let shown = draft.pack.peek();
    // A tab that only looks on writes nothing. A new draft still lacks its title.
    let isAuthor = record.title === '';

    const follow = (): void => {
      const latest = drafts.byName.value.get(name);
      if (!latest || this.#seen.has(latest.revision)) return;
      this.#seen.add(latest.revision);
      this.#record = latest;
      isAuthor = false;
      this.saving.value = 'saved';
      untracked(() => draft.setSource(latest.source));
    };
    const keep = (): void => {
      const source = draft.source.value;
      const pack = draft.pack.value;
      // Painting gives a new pack along with its text, before the text is read again.
      if (!draft.broken.value && (!draft.checking.value || pack !== shown)) good = source;
      shown = pack;
      isAuthor ||= source !== this.#record.source;
      const file = this.#record.file && draft.file.value;
      const content = { file, source, lastGood: good === source ? '' : good, title: pack?.title ?? '' };
      if (isAuthor) untracked(() => void this.#save(content));
    };
    this.#stops = [effect(follow), effect(keep)];
  }

  get fileName(): string {
    return this.#record.file || `${this.draft.pack.value?.id ?? 'draft'}.cjs`;
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.draft.dispose();
  }

  async #save(content: DraftContent): Promise<void> {
    if (isSame({ ...this.#record, ...content }, this.#record)) return;
    const record = (this.#record = stamped(content));
    this.#seen.add(record.revision);
    this.saving.value = 'saving';
    const stored = await drafts.put(this.#name, record, (other) => {
      if (this.#seen.has(other.revision) || other.source === record.source) return undefined;
      const text = 'Another tab changed this draft at the same time. Its version is now a draft of its own.';
      showToast({ id: 'rival-draft', text, lasting: true });
      return `drafts/${other.revision}`;
    });
    if (this.#record === record) this.saving.value = stored ? 'saved' : 'failed';
  }
}
