import { dragged, steppedCell, type Point } from '../../../render/camera.ts';
import type { View } from '../../../render/view.ts';
import { hasModifier } from '../../platform/input/keys.ts';
import { gripOf, wheeledCell, type Grip } from './grip.ts';
import type { LiveBoard } from './live-board.ts';
import { pointIn } from './pointing.ts';

const ZOOM_KEYS: Partial<Record<string, 1 | -1 | 0>> = { '+': 1, '=': 1, '-': -1, _: -1, '0': 0 };

/** A step in or out, or with 0, between the whole board and the view that it opened with. */
export function zoom(board: LiveBoard, direction: 1 | -1 | 0): void {
  const { camera } = board;
  const { outer, fit } = camera;
  if (!outer || !fit) return;
  if (direction !== 0) camera.zoomTo(steppedCell(outer, direction));
  else camera.zoomTo(outer.cell > fit.cell ? 1 : undefined);
  board.look();
}

function drag(board: LiveBoard, view: View, cell: number, from: Point, to: Point): void {
  board.camera.hold(dragged(view, Math.max(cell, board.camera.fit!.cell), from, to));
  board.look();
}

/** Two fingers zoom and pan. One is left to swipe. */
function watchPinches(board: LiveBoard, signal: AbortSignal): void {
  const { canvas, camera } = board;
  const fingers = new Map<number, Point>();
  let grip: (Grip & { view: View }) | undefined;

  const listener = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    if (event.pointerType !== 'touch' || (type !== 'pointerdown' && !fingers.has(pointerId))) return;
    if (type === 'pointerup' || type === 'pointercancel') fingers.delete(pointerId);
    else fingers.set(pointerId, pointIn(canvas, event));
    if (fingers.size < 2 || !camera.outer) return;
    const now = gripOf(fingers.values());
    if (type !== 'pointermove' || !grip) grip = { ...now, view: camera.outer };
    else drag(board, grip.view, (grip.view.cell * now.spread) / grip.spread, grip.middle, now.middle);
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, listener, { signal });
  }
}

/** Pinches, the wheel and keys. Returns the way to stop. */
export function watchZooming(board: LiveBoard): () => void {
  const { canvas, camera } = board;
  const closing = new AbortController();
  const { signal } = closing;
  watchPinches(board, signal);

  const onWheel = (event: WheelEvent): void => {
    // A board that reads well as it is leaves the plain wheel to the page.
    if (!camera.outer || !(event.ctrlKey || board.zooming.value === 'offered')) return;
    event.preventDefault();
    const point = pointIn(canvas, event);
    drag(board, camera.outer, wheeledCell(camera.outer, event), point, point);
  };
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });

  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = ZOOM_KEYS[event.key];
    // A key that the player has mapped to an action is already taken, and one with a modifier is the browser's.
    if (direction === undefined || event.defaultPrevented || hasModifier(event)) return;
    if (document.querySelector('dialog:modal, input:focus, textarea:focus, [contenteditable]:focus')) return;
    event.preventDefault();
    zoom(board, direction);
  };
  addEventListener('keydown', onKeyDown, { signal });
  return () => closing.abort();
}
