import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../scene/types.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useServices } from '../../ui/use-services.ts';
import { LiveBoard, type BoardSettings } from './live-board.ts';
import { watchPointing } from './pointing.ts';

const zoomControls = onDemand(() => import('./zoom-controls.tsx'));

interface BoardProps extends Pick<BoardSettings, 'session' | 'marked' | 'cursor' | 'onDrawn' | 'earlier'> {
  /** The mouse came to another cell, or a finger tapped one. Null is off the board. */
  readonly onPoint?: (cell: Cell | null) => void;
  /** A cell was clicked or tapped. */
  readonly onPick?: (cell: Cell) => void;
}

/** The board in play. It fills its parent, which must have a size of its own. */
export function Board(given: BoardProps): JSX.Element {
  const { graphics, settings, theme, reducedMotion } = useServices();
  const { markYouHeading } = settings.current.value;
  const props = { ...given, theme: theme.value, reducedMotion: reducedMotion.value, markYouHeading };
  const { session } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [live, setLive] = useState<LiveBoard>();
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const board = new LiveBoard(graphics, canvas.current!, latest.current);
    const closing = new AbortController();
    let hovered: Cell | null = null;
    watchPointing(board.canvas, closing.signal, (point, tapped) => {
      const cell = point && board.cellUnder(point);
      if (tapped || cell?.x !== hovered?.x || cell?.y !== hovered?.y) latest.current.onPoint?.(cell);
      hovered = cell;
      if (tapped && cell) latest.current.onPick?.(cell);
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
      {live && live.zooming.value !== 'needless' && (
        // Without them the board still follows the player, so that is no reason to stop a proof.
        <Loaded part={zoomControls} failed={() => null}>
          {({ ZoomControls }) => <ZoomControls board={live} />}
        </Loaded>
      )}
    </>
  );
}
