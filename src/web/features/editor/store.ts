import type { StoredDraft } from '../../../save/draft.ts';
import { collection } from '../../platform/storage/records.ts';

export type DraftContent = Pick<StoredDraft, 'file' | 'source' | 'lastGood' | 'title'>;

export const drafts = collection('drafts');

/** `crypto.randomUUID` is absent on plain HTTP. */
export function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export function stamped(content: DraftContent): StoredDraft {
  return { format: 1, ...content, time: Date.now(), revision: randomName() };
}
