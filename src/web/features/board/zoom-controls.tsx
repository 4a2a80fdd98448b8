import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import type { LiveBoard } from './live-board.ts';
import { watchZooming, zoom } from './zoom-gestures.ts';
import './zoom-controls.css';

/** Lets the player zoom a board. Once its buttons are offered they stay, so that none takes the focus away. */
export function ZoomControls({ board }: { board: LiveBoard }): VNode | null {
  useLayoutEffect(() => watchZooming(board), [board]);
  if (board.zooming.value !== 'offered') return null;
  const whole = board.whole.value;
  return (
    <div class="board-zoom">
      <div role="group" aria-label="Zoom" onPointerDown={(event) => event.stopPropagation()}>
        <Button label="Zoom out" idle={whole} onPress={() => zoom(board, -1)}>
          −
        </Button>
        <Button idle={whole && !board.camera.crowded} onPress={() => zoom(board, 0)}>
          {whole && board.camera.crowded ? 'Follow' : 'Fit'}
        </Button>
        <Button label="Zoom in" onPress={() => zoom(board, 1)}>
          +
        </Button>
      </div>
    </div>
  );
}
