import type { VNode } from 'preact';
import type { Level } from '../../../engine/index.ts';
import type { Pack } from '../../../pack/types.ts';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { theme } from '../../state/settings.ts';

export interface PaintingProps {
  readonly pack: Pack;
  readonly proofIndex: number;
  /** Called once for each finished edit. */
  readonly onChange: (level: Level) => void;
  readonly readOnly?: boolean;
  readonly onAddNoun: () => void;
}

/** A proof's board. It fills its parent, which must have a size of its own. */
export function Painting({ pack, proofIndex }: PaintingProps): VNode {
  return <Thumbnail pack={pack} proof={pack.proofs[proofIndex]} theme={theme.value} />;
}
