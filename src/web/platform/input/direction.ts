export type Direction = 'U' | 'D' | 'L' | 'R';

export const VECTORS: Readonly<Record<Direction, readonly [x: number, y: number]>> = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
};

export function nearestDirection(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'R' : 'L';
  return y > 0 ? 'D' : 'U';
}
