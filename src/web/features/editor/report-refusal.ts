import type { Reason } from '../../../editor/draft/draft.ts';
import { useServices } from '../../ui/use-services.ts';

/** Gives the way to tell the author why an edit was refused, which returns true if it was made. */
export function useReportRefusal(): (reason: Reason) => boolean {
  const { messages } = useServices();
  return (reason) => {
    if (reason === undefined) messages.dismiss('refused');
    else messages.showToast({ id: 'refused', text: reason });
    return reason === undefined;
  };
}
