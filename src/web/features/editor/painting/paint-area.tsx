import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { boardKeyAction, KEY_HELP, releaseBoardKey, usesTool } from '../../../../editor/painting/keys.ts';
import type { Area, Cell } from '../../../../scene/types.ts';
import { useServices } from '../../../ui/use-services.ts';
import { takeKey } from '../hotkey.ts';
import { drawBoard, type Drawn } from './draw-board.ts';
import { followPointer } from './pointer.ts';
import './paint-area.css';

function Outlines({
  painting,
  viewport,
  flagged,
}: Pick<PaintAreaProps, 'painting' | 'viewport' | 'flagged'>): VNode | null {
  const view = viewport.view.value;
  if (!view) return null;
  const { cell, left, top, ratio } = view;
  const over = ({ x, y, width, height }: Area): Record<string, string> => ({
    translate: `${(left + x * cell) / ratio}px ${(top + y * cell) / ratio}px`,
    width: `${(width * cell) / ratio}px`,
    height: `${(height * cell) / ratio}px`,
  });
  const selected = painting.selected.value;
  return (
    <>
      {flagged.map(({ x, y }, at) => (
        <div key={at} class="paint-flag" style={over({ x, y, width: 1, height: 1 })} />
      ))}
      {selected && <div class="paint-selection" style={over(selected)} />}
      <div class="paint-cursor" style={over({ ...painting.board.cursor.value, width: 1, height: 1 })} />
    </>
  );
}

interface PaintAreaProps extends Drawn {
  readonly areaRef: RefObject<HTMLDivElement | null>;
  readonly flagged: readonly Cell[];
  /** Called when a cell is chosen to type from. */
  readonly onType: () => void;
}

/** The board itself, which takes the pointer and the keys. */
export function PaintArea({ painting, preview, viewport, areaRef, flagged, onType }: PaintAreaProps): VNode {
  const services = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => drawBoard(canvas.current!, { painting, preview, viewport }, services), []);
  useLayoutEffect(() => followPointer(areaRef.current!, painting, viewport), []);
  const tool = painting.tool.value;
  return (
    <div
      ref={areaRef}
      class="paint-area"
      data-tool={tool}
      role="application"
      aria-label="Board"
      aria-description={KEY_HELP}
      tabIndex={0}
      onKeyDown={(event) => {
        const isTaken = takeKey(event, boardKeyAction(event, painting, viewport));
        if (isTaken && tool === 'type' && usesTool(event.key)) onType();
      }}
      onKeyUp={({ key }) => releaseBoardKey(key, painting)}
      onBlur={() => painting.cancel()}
      // A phone opens its keyboard only in answer to a tap.
      onClick={() => tool === 'type' && onType()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <canvas ref={canvas} data-testid="paint-board" aria-hidden="true" class="board-surface" />
      <Outlines painting={painting} viewport={viewport} flagged={flagged} />
    </div>
  );
}
