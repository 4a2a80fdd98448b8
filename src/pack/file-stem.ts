import { slug } from './ids.ts';
import type { Pack } from './types.ts';

/** The id of a blank pack is drawn before it has a title, and tells nobody what a file holds. */
const BLANK_ID = /^pack-[0-9a-f]{8}$/;

/** What to call a pack's file, less its ending. */
export function fileStem({ id, title }: Pick<Pack, 'id' | 'title'>): string {
  return (BLANK_ID.test(id) && slug(title)) || id;
}
