import { LIMITS } from '../limits.ts';
import type { Board } from '../state/board.ts';
import { oldestFirst, type Thing } from '../state/thing.ts';
import { discard } from './lifecycle.ts';

export function trimStacks(board: Board): void {
  const { grid } = board;
  if (grid.overfullCount === 0 && board.setting.optimised) return;
  const extras: Thing[] = [];
  for (const cell of grid.crowded.subarray(0, grid.crowdedCount)) {
    if (grid.population[cell] <= LIMITS.stack) continue;
    const counts = new Map<number, number>();
    for (const thing of grid.stack(cell)) {
      const count = (counts.get(thing.kind) ?? 0) + 1;
      counts.set(thing.kind, count);
      if (count > LIMITS.stack) extras.push(thing);
    }
  }
  // Youngest first, since the top of a stack is the quickest to take.
  for (const thing of oldestFirst(extras).reverse()) discard(board, thing, 'overflow', null);
}
