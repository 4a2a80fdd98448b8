import type { Geometry } from '../../engine/search/index.ts';
import type { FloorPlan } from './floor-plan.ts';
import { FIXED, HAZARD, LIVELY } from './terrain.ts';

/** Counting stops here. */
export const FAR = 8;
/** A wall that nothing opens counts as several barriers. */
const WALL_COST = 3;

/** Writes, by cell, the fewest barriers between it and the walker. */
export function countBarriers(
  counts: Uint8Array,
  { flags, offsets, reached, reachedCount }: FloorPlan,
  { isEdge }: Geometry,
): void {
  const rings: number[][] = Array.from({ length: FAR }, () => []);
  counts.fill(FAR);
  for (let index = 0; index < reachedCount; index++) {
    counts[reached[index]] = 0;
    rings[0].push(reached[index]);
  }
  rings.forEach((ring, crossed) => {
    for (const cell of ring) {
      for (let heading = 0; heading < 4; heading++) {
        const next = cell + offsets[heading];
        if (counts[next] <= crossed || isEdge[next] === 1) continue;
        const isWall = (flags[next] & (FIXED | LIVELY)) === FIXED;
        const count = crossed + (isWall ? WALL_COST : Number((flags[next] & (FIXED | HAZARD)) !== 0));
        if (count >= counts[next]) continue;
        counts[next] = count;
        rings[count].push(next);
      }
    }
  });
}
