import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../scene/types.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { LiveBoard, type BoardSettings } from './live-board.ts';
import { watchPointing } from './pointing.ts';

const ZoomControls = onDemand<{ board: LiveBoard }>(
  async () => (await import('./zoom-controls.tsx')).ZoomControls,
  // The board still follows the player, so this is no reason to stop a proof.
  () => null,
);

interface BoardProps extends BoardSettings {
  /** The mouse came to another cell, or a finger tapped one. Null is off the board. */
  readonly onPoint?: (cell: Cell | null) => void;
}

/** The board in play. It fills its parent, which must have a size of its own. */
export function Board(props: BoardProps): JSX.Element {
  const { session } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [live, setLive] = useState<LiveBoard>();
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const board = new LiveBoard(canvas.current!, latest.current);
    const closing = new AbortController();
    let hovered: Cell | null = null;
    watchPointing(board.canvas, closing.signal, (point, tapped) => {
      const cell = point && board.cellUnder(point);
      if (tapped || cell?.x !== hovered?.x || cell?.y !== hovered?.y) latest.current.onPoint?.(cell);
      hovered = cell;
    });
    setLive(board);
    return () => {
      closing.abort();
      board.close();
    };
  }, [session]);
  useLayoutEffect(() => live?.update(props));
  const label = `The board of ${session.proof.title}`;
  return (
    <>
      <canvas ref={canvas} data-testid="board" role="img" aria-label={label} class="board-surface" />
      {live && live.zooming.value !== 'needless' && <ZoomControls board={live} />}
    </>
  );
}
