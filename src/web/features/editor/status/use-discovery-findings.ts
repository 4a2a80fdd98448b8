import { useMemo } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { discoveryFindings } from '../../../../editor/findings/discovery-findings.ts';
import type { Finding } from '../../../../editor/findings/findings.ts';
import { boardAt } from '../../../../pack/edit/board-index.ts';

/** As of the last reading of the source, so that no stroke waits for them. */
export function useDiscoveryFindings(draft: Draft, index: number): readonly Finding[] {
  const pack = draft.pack.value;
  const board = pack && boardAt(pack, index);
  return useMemo(
    () => (pack && board ? discoveryFindings(pack, board) : []),
    [draft.lastCheck.value, index, board?.discoveries],
  );
}
