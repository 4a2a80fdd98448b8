import type { VNode } from 'preact';
import { stackAt } from '../../../../editor/painting/grid.ts';
import type { Painting } from '../../../../editor/painting/painting.ts';
import type { Viewport } from '../../../../editor/painting/viewport.ts';
import { Button } from '../../../ui/button.tsx';
import { nameOf } from './piece-name.ts';
import './paint-foot.css';

interface PaintFootProps {
  readonly painting: Painting;
  readonly viewport: Viewport;
}

/** Says what lies under the cursor, from the bottom up. */
function CellStatus({ painting }: Pick<PaintFootProps, 'painting'>): VNode {
  const cursor = painting.board.cursor.value;
  const { pack } = painting.board.subject.value;
  const selected = painting.selected.value;
  const stack = stackAt(painting.shown.value, cursor).map((piece) =>
    piece.heading === 'right' ? nameOf(piece, pack) : `${nameOf(piece, pack)} heading ${piece.heading}`,
  );
  return (
    <div class="paint-status">
      <p aria-live="polite" aria-atomic="true" data-testid="paint-cell">
        Column {cursor.x + 1}, row {cursor.y + 1}: <b>{stack.join(' + ') || 'empty'}</b>
        {selected && `. ${selected.width} by ${selected.height} selected`}
      </p>
      <p aria-live="polite" class="paint-notice">
        {painting.board.notice.value}
      </p>
    </div>
  );
}

export function PaintFoot({ painting, viewport }: PaintFootProps): VNode {
  const isWhole = viewport.camera.value === null;
  const zoom = (direction: 1 | -1): void => viewport.zoom(direction, painting.board.cursor.value);
  return (
    <div class="paint-foot">
      <CellStatus painting={painting} />
      <div class="paint-zoom">
        <Button label="Zoom out" idle={isWhole} onPress={() => zoom(-1)}>
          −
        </Button>
        <Button label="Fit the board" idle={isWhole} onPress={() => viewport.showWhole()}>
          Fit
        </Button>
        <Button label="Zoom in" onPress={() => zoom(1)}>
          +
        </Button>
      </div>
    </div>
  );
}
