import type { ReadonlySignal } from '@preact/signals';
import type { StoredDraft } from '../../save/draft.ts';

/** What the editor needs of storage. A change shows at once, and resolves when it is stored or refused. */
export interface DraftRecords {
  readonly byName: ReadonlySignal<ReadonlyMap<string, StoredDraft>>;
  /** The names whose last change storage has refused. */
  readonly refused: ReadonlySignal<ReadonlySet<string>>;
  /** `rescue` is given the record that this one replaces, and may answer with a key to keep it under. */
  put(
    name: string,
    draft: StoredDraft,
    rescue?: (stored: StoredDraft) => string | undefined,
  ): Promise<unknown>;
  remove(name: string): Promise<unknown>;
}

type DraftContent = Pick<StoredDraft, 'file' | 'source' | 'lastGood' | 'title'>;

/** `crypto.randomUUID` is absent on plain HTTP. */
function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export function stamped(content: DraftContent): StoredDraft {
  return { format: 1, ...content, time: Date.now(), revision: randomName() };
}

/** Stores a new draft, and gives its name. */
export function addDraft(records: DraftRecords, source: string, file = '', title = ''): string {
  const name = randomName();
  void records.put(name, stamped({ file, source, lastGood: '', title }));
  return name;
}

/** Gives the function that brings it back. */
export function deleteDraft(records: DraftRecords, name: string, draft: StoredDraft): () => void {
  void records.remove(name);
  // A tab that still had it open may have stored it again since.
  return () => void records.put(records.byName.peek().has(name) ? draft.revision : name, draft);
}
