import { cellAt, type Point } from '../../../../render/camera.ts';
import type { View } from '../../../../render/view.ts';
import { gripOf, wheeledCell, type Grip } from '../../board/grip.ts';
import { pointIn } from '../../board/pointing.ts';
import type { Easel } from './easel.ts';
import { wholeOf } from './grid.ts';
import { contains } from './shapes.ts';
import type { Workbench } from './workbench.ts';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** One pointer paints. Two fingers, the middle button and the wheel move the view. Returns the way to stop. */
export function followPointer(stage: HTMLElement, bench: Workbench, easel: Easel): () => void {
  const closing = new AbortController();
  const pressed = new Map<number, Point>();
  let grip: (Grip & { view: View }) | undefined;

  const on = <Type extends 'wheel' | `pointer${'down' | 'move' | 'up' | 'cancel'}`>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], point: Point, view: View) => void,
  ): void => {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      const view = easel.view.value;
      if (!view) return;
      handle(event, pointIn(stage, event), view);
    };
    stage.addEventListener(type, listener, { signal: closing.signal, passive: false });
  };

  on('pointerdown', (event, point, view) => {
    stage.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, point);
    bench.cancel();
    const cell = cellAt(view, point);
    if (pressed.size > 1 || event.button === MIDDLE_BUTTON) {
      event.preventDefault();
      grip = { ...gripOf(pressed.values()), view };
    } else if (contains(wholeOf(bench.level), cell)) {
      bench.moveTo(cell);
      if (event.altKey) bench.pick();
      else bench.begin({ erasing: event.button === RIGHT_BUTTON, stacking: event.shiftKey });
    } else bench.select(undefined);
  });

  on('pointermove', (event, point, view) => {
    const isPressed = pressed.has(event.pointerId);
    if (isPressed) pressed.set(event.pointerId, point);
    if (grip) {
      const { middle, spread } = gripOf(pressed.values());
      easel.drag(grip.view, (grip.view.cell * spread) / grip.spread, grip.middle, middle);
    } else if (isPressed || bench.tool.value !== 'type') {
      const cell = cellAt(view, point);
      const follows = isPressed && bench.isStroking;
      if (follows || contains(wholeOf(bench.level), cell)) bench.moveTo(cell);
    }
  });

  const release = (event: PointerEvent, _: Point, view: View): void => {
    if (!pressed.delete(event.pointerId)) return;
    grip = pressed.size > 0 ? { ...gripOf(pressed.values()), view } : undefined;
    if (event.type === 'pointerup') bench.finish();
    else bench.cancel();
  };
  on('pointerup', release);
  on('pointercancel', release);

  on('wheel', (event, point, view) => {
    if (event.ctrlKey || event.metaKey) {
      easel.drag(view, wheeledCell(view, event), point, point);
    } else if (easel.camera.value) {
      const to = { x: point.x - event.deltaX * view.ratio, y: point.y - event.deltaY * view.ratio };
      easel.drag(view, view.cell, point, to);
    } else return;
    event.preventDefault();
  });

  return () => closing.abort();
}
