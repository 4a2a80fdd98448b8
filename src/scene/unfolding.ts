import type { Cell, Scene, Sprite } from './types.ts';

/** What has changed in one cell of a map since the player last saw it. */
export interface Unfolding extends Cell {
  /** How many changed cells lie between it and the first of its run. */
  readonly order: number;
  readonly gone: readonly Sprite[];
  readonly come: readonly Sprite[];
}

const PITCH = 1024;

/** A trail that has only gained a branch is the same trail. */
function lookOf({ figure, plaque }: Sprite): string {
  const isTrail = figure.kind === 'way' && figure.way.shape === 'trail';
  return JSON.stringify([isTrail || (figure.kind === 'tile' ? figure.text : figure), plaque]);
}

function byCell({ sprites }: Scene): Map<number, Sprite[]> {
  const cells = new Map<number, Sprite[]>();
  for (const sprite of sprites) {
    const cell = sprite.y * PITCH + sprite.x;
    if (!sprite.you && !cells.get(cell)?.push(sprite)) cells.set(cell, [sprite]);
  }
  return cells;
}

function onlyIn(some: readonly Sprite[] = [], others: readonly Sprite[] = []): Sprite[] {
  const looks = new Set(others.map(lookOf));
  return some.filter((sprite) => !looks.has(lookOf(sprite)));
}

/** Changes run outwards along the paths, from the one nearest to the cursor. The two scenes share no IDs. */
export function unfoldingBetween(before: Scene, after: Scene): Unfolding[] {
  const [old, fresh] = [byCell(before), byCell(after)];
  const changed = new Map<number, Unfolding>();
  for (const cell of new Set([...old.keys(), ...fresh.keys()])) {
    const [gone, come] = [onlyIn(old.get(cell), fresh.get(cell)), onlyIn(fresh.get(cell), old.get(cell))];
    if (gone.length + come.length > 0)
      changed.set(cell, { x: cell % PITCH, y: Math.floor(cell / PITCH), order: 0, gone, come });
  }
  const cursor = after.sprites.findLast(({ you }) => you) ?? { x: 0, y: 0 };
  const distance = ({ x, y }: Cell): number => Math.abs(x - cursor.x) + Math.abs(y - cursor.y);
  const ordered = new Map<number, Unfolding>();
  for (const [start, first] of [...changed].sort(([, a], [, b]) => distance(a) - distance(b))) {
    const queue: [cell: number, order: number][] = [[start, Math.min(distance(first), 4)]];
    for (const [cell, order] of queue) {
      if (ordered.has(cell) || !changed.has(cell)) continue;
      ordered.set(cell, { ...changed.get(cell)!, order });
      for (const step of [1, -1, PITCH, -PITCH]) queue.push([cell + step, order + 1]);
    }
  }
  return [...ordered.values()];
}
