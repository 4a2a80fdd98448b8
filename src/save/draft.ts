import { fieldsOf, type RecordFormat } from './record.ts';

/** A pack in the editor. */
export interface StoredDraft {
  readonly format: 1;
  /** The name that it downloads under. Empty until it has one: the pack's id then names it. */
  readonly file: string;
  /** Exactly as it stands, even when it is broken. */
  readonly source: string;
  /** While the source is broken, the last one that was not. Otherwise empty. */
  readonly lastGood: string;
  /** For listing drafts without running them. */
  readonly title: string;
  /** When it was last edited, in milliseconds since 1970. */
  readonly time: number;
  /** New at each save, so that a tab can tell a version which it has not seen. */
  readonly revision: string;
}

export const draftFormat: RecordFormat<StoredDraft> = {
  version: 1,
  parse(record) {
    const { format, file, source, lastGood, title, time, revision } = fieldsOf(record);
    if (format !== 1 || typeof time !== 'number' || typeof revision !== 'string') return null;
    if (typeof file !== 'string' || typeof title !== 'string') return null;
    if (typeof source !== 'string' || typeof lastGood !== 'string') return null;
    return { format, file, source, lastGood, title, time, revision };
  },
  prefer: (ours, theirs) => (theirs.time > ours.time ? theirs : ours),
};
