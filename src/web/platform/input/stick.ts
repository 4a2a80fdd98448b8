import { type Direction, nearestDirection, VECTORS } from './direction.ts';

/** How far the stick must lean to press, and how far it must come back to release. */
const PRESS = 0.6;
const RELEASE = 0.35;
/** A held direction lasts until the stick is 60° from it, well past the diagonal. */
const KEEP = Math.cos(Math.PI / 3);

/** The direction of a stick that pointed `before`. The gaps between the thresholds absorb a wobble. */
export function snapStick(x: number, y: number, before: Direction | undefined): Direction | undefined {
  const lean = Math.hypot(x, y);
  if (before && lean > RELEASE) {
    const [alongX, alongY] = VECTORS[before];
    if (x * alongX + y * alongY > lean * KEEP) return before;
  }
  return lean > PRESS ? nearestDirection(x, y) : undefined;
}
