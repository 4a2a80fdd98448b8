import { useRef } from 'preact/hooks';
import {
  type Direction,
  nearestDirection,
  type Perform,
  type Sets,
  underSets,
} from '../../../play/actions.ts';
import { useServices } from '../../ui/use-services.ts';

/** In CSS pixels. Anything shorter is a tap. */
const SWIPE_LENGTH = 24;

export type SwipeHandlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: PointerEvent) => void
>;

interface Swipe {
  from: PointerEvent;
  direction?: Direction;
}

/** One move a swipe, made as soon as its direction is clear. It repeats while the finger then rests. */
export function useSwipe(perform: Perform, sets: () => Sets): SwipeHandlers {
  const { repeater } = useServices().input;
  const current = useRef<Swipe | undefined>(undefined);
  const latest = useRef(perform);
  latest.current = perform;

  const follow = (event: PointerEvent): void => {
    const swipe = current.current;
    if (swipe?.from.pointerId !== event.pointerId) return;
    const dx = event.clientX - swipe.from.clientX;
    const dy = event.clientY - swipe.from.clientY;
    if (Math.hypot(dx, dy) < SWIPE_LENGTH) return;
    swipe.from = event;
    if (swipe.direction) return repeater.postpone(current);
    swipe.direction = nearestDirection(dx, dy);
    repeater.press(current, underSets(swipe.direction, sets()), (action) => latest.current(action));
  };
  const end = (): void => {
    current.current = undefined;
    repeater.release(current);
  };
  return {
    onPointerDown(event) {
      // A second finger makes it a pinch.
      end();
      if (event.button !== 0 || !event.isPrimary) return;
      current.current = { from: event };
      (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: follow,
    onPointerUp(event) {
      follow(event);
      end();
    },
    onPointerCancel: end,
  };
}
