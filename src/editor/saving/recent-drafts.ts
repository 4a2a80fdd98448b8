import type { StoredDraft } from '../../save/draft.ts';
import { Draft, type ReadSource } from '../draft/draft.ts';

/** What a draft is read as until it has a file name. */
const UNNAMED = 'draft.cjs';

/** Each may hold a long history of a large text. */
const MOST_REMEMBERED = 4;

/** The drafts that this tab has lately had open, so that undo outlasts a visit to another page. */
export class RecentDrafts {
  readonly #read: ReadSource;
  /** Oldest first. */
  readonly #byName = new Map<string, Draft>();

  constructor(read: ReadSource) {
    this.#read = read;
  }

  /** A broken source opens over its last good one, so that the board is there and undo leads back. */
  async open(name: string, record: StoredDraft): Promise<Draft> {
    const known = this.#byName.get(name);
    const draft = known ?? new Draft(record.lastGood || record.source, record.file || UNNAMED, this.#read);
    this.#remember(name, draft);
    await draft.recheck();
    if (known || record.lastGood) {
      draft.setSource(record.source);
      await draft.settled();
    }
    return draft;
  }

  /** The names of those that hold refused text, which is in this tab alone. */
  withRefusedText(): string[] {
    return [...this.#byName].filter(([, draft]) => draft.refused.peek().length > 0).map(([name]) => name);
  }

  #remember(name: string, draft: Draft): void {
    this.#byName.delete(name);
    this.#byName.set(name, draft);
    if (this.#byName.size <= MOST_REMEMBERED) return;
    const [[oldestName, oldest]] = this.#byName;
    oldest.dispose();
    this.#byName.delete(oldestName);
  }
}
