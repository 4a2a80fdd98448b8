import { dismiss, showToast } from '../../platform/messages.ts';
import type { Reason } from './draft.ts';

/** Tells the author why an edit was refused. True if it was made. */
export function report(reason: Reason): boolean {
  if (reason === undefined) dismiss('refused');
  else showToast({ id: 'refused', text: reason });
  return reason === undefined;
}
