import type { Reason } from '../../../editor/draft/draft.ts';
import { dismiss, showToast } from '../../platform/messages.ts';

/** Tells the author why an edit was refused. True if it was made. */
export function reportRefusal(reason: Reason): boolean {
  if (reason === undefined) dismiss('refused');
  else showToast({ id: 'refused', text: reason });
  return reason === undefined;
}
