import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import type { Cell } from '../../../../engine/index.ts';
import { makeBoardPlain, setBoard } from '../../../../pack/edit/boards.ts';
import { Button } from '../../../ui/button.tsx';
import { NounDialog } from '../nouns/noun-dialog.tsx';
import { useReportRefusal } from '../report-refusal.ts';
import { Bar } from '../status/bar.tsx';
import { PaintingView } from './painting-view.tsx';
import './board-panel.css';

interface BoardPanelProps {
  draft: Draft;
  index: number;
  /** The cells that the checker warns of. */
  flagged: readonly Cell[];
  /** While a playtest has the screen and the keys. */
  paused: boolean;
}

export function BoardPanel({ draft, index, flagged, paused }: BoardPanelProps): VNode {
  const reportRefusal = useReportRefusal();
  const pack = draft.pack.value;
  const [isAddingNoun, setAddingNoun] = useState(false);
  const isComputed = draft.isBoardComputed(index);
  return (
    <div class="board-panel">
      {isComputed && (
        <Bar prominent>
          <p>
            <b>Code computes this board</b>
            <small>To paint it, write it out. Undo brings the code back.</small>
          </p>
          <Button
            class="primary"
            onPress={() => reportRefusal(draft.edit((written) => makeBoardPlain(written, index)))}
          >
            Make a plain copy
          </Button>
        </Bar>
      )}
      <div class="board-panel-body">
        {pack ? (
          <PaintingView
            pack={pack}
            index={index}
            flagged={flagged}
            readOnly={paused || isComputed || draft.broken.value}
            onChange={(level, gesture) =>
              reportRefusal(draft.edit((written) => setBoard(written, index, level), gesture))
            }
            onAddNoun={() => setAddingNoun(true)}
          />
        ) : (
          <p class="board-panel-empty">The board appears once the source loads.</p>
        )}
      </div>
      {pack && isAddingNoun && (
        <NounDialog draft={draft} palette={pack.palette} noun={null} onClose={() => setAddingNoun(false)} />
      )}
    </div>
  );
}
