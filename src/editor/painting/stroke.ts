import type { Cell, Level } from '../../engine/index.ts';
import type { Palette } from '../../pack/types.ts';
import { erase, paint, regionAt, type Brush } from './grid.ts';
import { moveSelection, type Painted, type Selection } from './selection.ts';
import { areaBetween, cellsIn, lineBetween, outlineOf } from './shapes.ts';

/** A drag in progress. It never changes the level that it began on, so it can be given up. */
export interface Stroke {
  readonly tool: 'pen' | 'line' | 'rectangle' | 'fill' | 'select';
  /** Null erases. */
  readonly brush: Brush | null;
  readonly stacking: boolean;
  readonly solid: boolean;
  /** The cells that it passed, in order. */
  readonly path: readonly Cell[];
  /** The selection that it drags. */
  readonly carried?: Selection;
}

function cellsOf({ tool, path, solid }: Stroke, level: Level): Cell[] {
  const [first, last] = [path[0], path[path.length - 1]];
  if (tool === 'line') return lineBetween(first, last);
  if (tool === 'fill') return regionAt(level, first);
  if (tool === 'rectangle') return (solid ? cellsIn : outlineOf)(areaBetween(first, last));
  return path.flatMap((cell, index) => lineBetween(path[Math.max(0, index - 1)], cell));
}

/** What the board would be if the stroke ended here. */
export function afterStroke(stroke: Stroke, level: Level, palette: Palette): Painted {
  const { tool, brush, stacking, path, carried } = stroke;
  const [first, last] = [path[0], path[path.length - 1]];
  if (carried) {
    const to = { x: carried.area.x + last.x - first.x, y: carried.area.y + last.y - first.y };
    return moveSelection(level, carried, to, stacking);
  }
  if (tool === 'select') return { level, selection: { area: areaBetween(first, last) } };
  const cells = cellsOf(stroke, level);
  return { level: brush ? paint(level, cells, brush, palette, stacking) : erase(level, cells, stacking) };
}
