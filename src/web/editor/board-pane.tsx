import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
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
            onChange={(level) => report(draft.setBoard(index, level))}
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

export function BrokenBar({ draft, onShow }: { draft: Draft; onShow?: () => void }): VNode {
  const error = draft.problems.value.find(({ severity }) => severity === 'error');
  return (
    <div class="desk-bar bad">
      <span class="lamp">
        <Icon name="close" />
      </span>
      <p role="status">
        <b>The source has an error{draft.pack.value && '. This is the last good board'}</b>
        <small>{error && `Line ${error.line}: ${error.message}`}</small>
      </p>
      {onShow && <Button onPress={onShow}>Show</Button>}
    </div>
  );
}
