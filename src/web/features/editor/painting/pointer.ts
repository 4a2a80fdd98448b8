import { wholeOf } from '../../../../editor/painting/grid.ts';
import type { Painting } from '../../../../editor/painting/painting.ts';
import { contains } from '../../../../editor/painting/shapes.ts';
import type { Viewport } from '../../../../editor/painting/viewport.ts';
import { cellAt, type Point } from '../../../../render/camera.ts';
import type { View } from '../../../../render/view.ts';
import { gripOf, wheeledCell, type Grip } from '../../board/grip.ts';
import { pointIn } from '../../board/pointing.ts';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** One pointer paints. Two fingers, the middle button and the wheel move the view. Returns the way to stop. */
export function followPointer(element: HTMLElement, painting: Painting, viewport: Viewport): () => void {
  const closing = new AbortController();
  const pressed = new Map<number, Point>();
  let grip: (Grip & { view: View }) | undefined;

  const on = <Type extends 'wheel' | `pointer${'down' | 'move' | 'up' | 'cancel'}`>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], point: Point, view: View) => void,
  ): void => {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      const view = viewport.view.value;
      if (!view) return;
      handle(event, pointIn(element, event), view);
    };
    element.addEventListener(type, listener, { signal: closing.signal, passive: false });
  };

  on('pointerdown', (event, point, view) => {
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, point);
    painting.cancel();
    const cell = cellAt(view, point);
    if (pressed.size > 1 || event.button === MIDDLE_BUTTON) {
      event.preventDefault();
      grip = { ...gripOf(pressed.values()), view };
    } else if (contains(wholeOf(painting.board.level), cell)) {
      painting.moveTo(cell);
      if (event.altKey) painting.pick();
      else painting.begin({ erasing: event.button === RIGHT_BUTTON, stacking: event.shiftKey });
    } else painting.select(undefined);
  });

  on('pointermove', (event, point, view) => {
    const isPressed = pressed.has(event.pointerId);
    if (isPressed) pressed.set(event.pointerId, point);
    if (grip) {
      const { middle, spread } = gripOf(pressed.values());
      viewport.drag(grip.view, (grip.view.cell * spread) / grip.spread, grip.middle, middle);
    } else if (isPressed || painting.tool.value !== 'type') {
      const cell = cellAt(view, point);
      const follows = isPressed && painting.isStroking;
      if (follows || contains(wholeOf(painting.board.level), cell)) painting.moveTo(cell);
    }
  });

  const release = (event: PointerEvent, _: Point, view: View): void => {
    if (!pressed.delete(event.pointerId)) return;
    grip = pressed.size > 0 ? { ...gripOf(pressed.values()), view } : undefined;
    if (event.type === 'pointerup') painting.finish();
    else painting.cancel();
  };
  on('pointerup', release);
  on('pointercancel', release);

  on('wheel', (event, point, view) => {
    if (event.ctrlKey || event.metaKey) {
      viewport.drag(view, wheeledCell(view, event), point, point);
    } else if (viewport.camera.value) {
      const to = { x: point.x - event.deltaX * view.ratio, y: point.y - event.deltaY * view.ratio };
      viewport.drag(view, view.cell, point, to);
    } else return;
    event.preventDefault();
  });

  return () => closing.abort();
}
