import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Area } from '../../../../scene/types.ts';
import { nameOf } from '../../../ui/wording.ts';
import type { Easel } from './easel.ts';
import { stackAt } from './grid.ts';
import { KEY_HELP, pressOnBoard, releaseOnBoard } from './keys.ts';
import { followPointer } from './pointer.ts';
import type { Workbench } from './workbench.ts';

export interface Kit {
  readonly bench: Workbench;
  readonly easel: Easel;
}

function Outlines({ bench, easel }: Kit): VNode | null {
  const view = easel.view.value;
  if (!view) return null;
  const { cell, left, top, ratio } = view;
  const over = ({ x, y, width, height }: Area): Record<string, string> => ({
    translate: `${(left + x * cell) / ratio}px ${(top + y * cell) / ratio}px`,
    width: `${(width * cell) / ratio}px`,
    height: `${(height * cell) / ratio}px`,
  });
  const selection = bench.selection.value;
  return (
    <>
      {selection && <div class="paint-selection" style={over(selection)} />}
      <div class="paint-cursor" style={over({ ...bench.cursor.value, width: 1, height: 1 })} />
    </>
  );
}

interface StageProps extends Kit {
  readonly stageRef: RefObject<HTMLDivElement | null>;
  /** Called when a cell is chosen to type from. */
  readonly onType: () => void;
}

export function Stage({ bench, easel, stageRef, onType }: StageProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => easel.mount(canvas.current!), [easel]);
  useLayoutEffect(() => followPointer(stageRef.current!, bench, easel), [stageRef, bench, easel]);
  const typing = bench.tool.value === 'type';
  return (
    <div
      ref={stageRef}
      class="paint-stage"
      data-tool={bench.tool.value}
      role="application"
      aria-label="Board"
      aria-description={KEY_HELP}
      tabIndex={0}
      onKeyDown={(event) => {
        pressOnBoard(event, bench, easel);
        if (typing && event.defaultPrevented && (event.key === 'Enter' || event.key === ' ')) onType();
      }}
      onKeyUp={(event) => releaseOnBoard(event, bench)}
      onBlur={() => bench.cancel()}
      // A phone opens its keyboard only in answer to a tap.
      onClick={() => typing && onType()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <canvas ref={canvas} data-testid="paint-board" aria-hidden="true" class="board-surface" />
      <Outlines bench={bench} easel={easel} />
    </div>
  );
}

/** Says what lies under the cursor, from the bottom up. */
export function StatusLine({ bench }: Pick<Kit, 'bench'>): VNode {
  const cursor = bench.cursor.value;
  const selection = bench.selection.value;
  const stack = stackAt(bench.shown.value, cursor).map(
    (piece) => nameOf(piece) + (piece.heading === 'right' ? '' : ` heading ${piece.heading}`),
  );
  return (
    <div class="paint-status">
      <p aria-live="polite" aria-atomic="true" data-testid="paint-cell">
        Column {cursor.x + 1}, row {cursor.y + 1}: <b>{stack.join(' + ') || 'empty'}</b>
        {selection && `. ${selection.width} by ${selection.height} selected`}
      </p>
      <p aria-live="polite" class="paint-notice">
        {bench.notice.value}
      </p>
    </div>
  );
}
