import type { Point } from '../../../render/camera.ts';
import type { View } from '../../../render/view.ts';

/** How far the wheel turns to double the zoom, in CSS pixels. */
const WHEEL_DOUBLING = 200;

/** The middle of one or two pointers, and how far apart they are. */
export interface Grip {
  readonly middle: Point;
  readonly spread: number;
}

export function gripOf(points: Iterable<Point>): Grip {
  const [a, b = a] = points;
  return {
    middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
    spread: Math.hypot(a.x - b.x, a.y - b.y) || 1,
  };
}

/** The cell size after a turn of the wheel. The smallest turn changes it by a pixel. */
export function wheeledCell({ cell }: View, { deltaY }: WheelEvent): number {
  return cell * 2 ** (-deltaY / WHEEL_DOUBLING) - Math.sign(deltaY) / 2;
}
