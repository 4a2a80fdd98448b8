import { useRef } from 'preact/hooks';
import type { Move } from '../../engine/index.ts';
import type { Perform } from './actions.ts';

/** In CSS pixels. Anything shorter is a tap. */
const SWIPE_LENGTH = 24;

type SwipeHandlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: PointerEvent) => void
>;

function swipeMove(dx: number, dy: number): Move | null {
  if (Math.hypot(dx, dy) < SWIPE_LENGTH) return null;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'R' : 'L';
  return dy > 0 ? 'D' : 'U';
}

/** One move a swipe, made as soon as its direction is clear. Two thumbs may overlap. */
export function useSwipe(perform: Perform): SwipeHandlers {
  const starts = useRef(new Map<number, PointerEvent>()).current;
  const follow = (event: PointerEvent): void => {
    const start = starts.get(event.pointerId);
    const move = start && swipeMove(event.clientX - start.clientX, event.clientY - start.clientY);
    if (!move) return;
    starts.delete(event.pointerId);
    perform(move);
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      starts.set(event.pointerId, event);
      (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: follow,
    onPointerUp(event) {
      follow(event);
      starts.delete(event.pointerId);
    },
    onPointerCancel: (event) => void starts.delete(event.pointerId),
  };
}
