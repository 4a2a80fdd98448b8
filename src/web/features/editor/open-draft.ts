import { computed, effect, signal, untracked } from '@preact/signals';
import type { StoredDraft } from '../../../save/draft.ts';
import { isSame } from '../../../save/record.ts';
import { dismiss, showToast } from '../../platform/messages.ts';
import { Draft } from './draft.ts';
import { type DraftContent, drafts, stamped } from './store.ts';

/** What a draft is read as until it has a file name. */
const UNNAMED = 'draft.cjs';

/** Each may hold a long history of a large text. */
const MOST_REMEMBERED = 4;

/** The drafts that this tab has lately had open, oldest first, so that undo outlasts a visit to another screen. */
const remembered = new Map<string, Draft>();

// Refused text is in this tab alone, whichever screen is on show.
addEventListener('beforeunload', (event) => {
  for (const [name, draft] of remembered) {
    if (draft.refused.peek().length > 0 && drafts.byName.peek().has(name)) event.preventDefault();
  }
});

/** A broken source opens over its last good one, so that the board is there and undo leads back. */
async function draftFor(name: string, record: StoredDraft): Promise<Draft> {
  const known = remembered.get(name);
  const draft = known ?? new Draft(record.lastGood || record.source, record.file || UNNAMED);
  remembered.delete(name);
  remembered.set(name, draft);
  if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
  await (known ? draft.recheck() : draft.settled());
  if (known || record.lastGood) {
    draft.setSource(record.source);
    await draft.settled();
  }
  return draft;
}

/** A draft that is kept in step with its record: it stores each edit, and follows other tabs. */
export class OpenDraft {
  readonly draft: Draft;
  readonly saving = computed((): 'saved' | 'saving' | 'failed' => {
    if (drafts.refused.value.has(this.#name) || !drafts.byName.value.has(this.#name)) return 'failed';
    return this.#writes.value > 0 ? 'saving' : 'saved';
  });
  readonly #writes = signal(0);
  readonly #name: string;
  /** The revisions that this tab wrote or has shown. Any other holds somebody's unseen work. */
  readonly #seen = new Set<string>();
  #record: StoredDraft;
  readonly #stops: readonly (() => void)[];

  static async open(name: string, record: StoredDraft): Promise<OpenDraft> {
    return new OpenDraft(name, record, await draftFor(name, record));
  }

  private constructor(name: string, record: StoredDraft, draft: Draft) {
    this.draft = draft;
    this.#name = name;
    this.#record = record;
    this.#seen.add(record.revision);
    let good = record.lastGood;
    // A tab that only looks on writes nothing. A new draft still lacks its title.
    let isAuthor = record.title === '';

    const follow = (): void => {
      const latest = drafts.byName.value.get(name);
      if (!latest || this.#seen.has(latest.revision)) return;
      this.#seen.add(latest.revision);
      this.#record = latest;
      isAuthor = false;
      untracked(() => draft.setSource(latest.source));
    };
    const keep = (): void => {
      const source = draft.source.value;
      const pack = draft.pack.value;
      if (draft.isPackCurrent.value) good = source;
      isAuthor ||= source !== this.#record.source;
      const file = this.#record.file && draft.file.value;
      const content = { file, source, lastGood: good === source ? '' : good, title: pack?.title ?? '' };
      if (isAuthor) untracked(() => void this.#save(content));
    };
    const isDeleted = computed(() => !drafts.byName.value.has(name));
    const offerToKeep = (): (() => void) | undefined => {
      if (!isDeleted.value) return undefined;
      const action = { label: 'Keep it', perform: () => void this.#store(stamped(this.#record)) };
      untracked(() =>
        showToast({ id: 'deleted-draft', text: 'Another tab deleted this draft.', action, lasting: true }),
      );
      return () => dismiss('deleted-draft');
    };
    this.#stops = [effect(follow), effect(keep), effect(offerToKeep)];
  }

  get fileName(): string {
    return this.#record.file || `${this.draft.pack.value?.id ?? 'draft'}.cjs`;
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  async #save(content: DraftContent): Promise<void> {
    if (!isSame({ ...this.#record, ...content }, this.#record)) await this.#store(stamped(content));
  }

  async #store(record: StoredDraft): Promise<void> {
    this.#record = record;
    this.#seen.add(record.revision);
    this.#writes.value++;
    await drafts.put(this.#name, record, (other) => {
      if (this.#seen.has(other.revision) || other.source === record.source) return undefined;
      const text = 'Another tab changed this draft at the same time. Its version is now a draft of its own.';
      showToast({ id: 'rival-draft', text, lasting: true });
      return `drafts/${other.revision}`;
    });
    this.#writes.value--;
  }
}
