import { useMemo } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { type MapWarning, mapWarnings } from '../../../../editor/findings/map-findings.ts';

/** As of the last reading of the source, so that no stroke waits for them. */
export function useMapWarnings(draft: Draft): readonly MapWarning[] {
  const check = draft.lastCheck.value;
  return useMemo(() => {
    const pack = draft.pack.peek();
    return pack && !draft.broken.peek() ? mapWarnings(pack, check.problems) : [];
  }, [check]);
}
