import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import type { Draft } from './draft.ts';
import { Painting } from './paint/painting.tsx';
import { NounDialog } from './palette/noun-dialog.tsx';
import { report } from './report.ts';

interface BoardPaneProps {
  draft: Draft;
  index: number;
  /** While a playtest has the screen and the keys. */
  paused: boolean;
}

export function BoardPane({ draft, index, paused }: BoardPaneProps): VNode {
  const pack = draft.pack.value;
  const [isAddingNoun, setAddingNoun] = useState(false);
  const isComputed = draft.isBoardComputed(index);
  return (
    <div class="desk-board">
      {isComputed && (
        <div class="desk-bar computed">
          <p>
            <b>Code computes this board</b>
            <small>To paint it, write it out. Undo brings the code back.</small>
          </p>
          <Button class="primary" onPress={() => report(draft.makeBoardPlain(index))}>
            Make a plain copy
          </Button>
        </div>
      )}
      <div class="desk-painting">
        {pack ? (
          <Painting
            pack={pack}
            proofIndex={index}
            readOnly={paused || isComputed || draft.broken.value}
            onChange={(level, gesture) => report(draft.setBoard(index, level, gesture))}
            onAddNoun={() => setAddingNoun(true)}
          />
        ) : (
          <p class="desk-empty">The board appears once the source loads.</p>
        )}
      </div>
      {pack && isAddingNoun && (
        <NounDialog draft={draft} palette={pack.palette} noun={null} onClose={() => setAddingNoun(false)} />
      )}
    </div>
  );
}
