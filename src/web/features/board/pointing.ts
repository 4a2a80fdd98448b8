import type { Point } from '../../../render/camera.ts';

/** In CSS pixels. A finger that goes this far is swiping. */
const TAP_REACH = 24;

export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
}

function hasStrayed(start: MouseEvent, now: MouseEvent): boolean {
  return Math.hypot(now.clientX - start.clientX, now.clientY - start.clientY) >= TAP_REACH;
}

/** Reports where a mouse hovers, or it or a lone finger or pen taps, and null when the mouse leaves. */
export function watchPointing(
  canvas: HTMLElement,
  signal: AbortSignal,
  report: (point: Point | null, tapped: boolean) => void,
): void {
  let tap: PointerEvent | undefined;
  const listener = (event: PointerEvent): void => {
    const { type } = event;
    const isMouse = event.pointerType === 'mouse';
    if (type === 'pointerleave') {
      if (isMouse) report(null, false);
    } else if (type === 'pointerdown') tap = event.isPrimary && event.button === 0 ? event : undefined;
    else if (isMouse && type === 'pointermove' && event.buttons === 0) report(pointIn(canvas, event), false);
    else if (tap?.pointerId === event.pointerId) {
      if (hasStrayed(tap, event)) tap = undefined;
      else if (type === 'pointerup') report(pointIn(canvas, event), true);
    }
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave'] as const) {
    canvas.addEventListener(type, listener, { signal });
  }
}
