import type { Cell, Level } from '../../../../engine/index.ts';
import type { Palette } from '../../../../pack/types.ts';
import type { Area } from '../../../../scene/types.ts';
import { clear, copy, erase, paint, paste, regionAt, type Brush, type Clip } from './grid.ts';
import { clamp } from '../../../../render/camera.ts';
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
  /** The selection that it drags, and what lies beneath that. */
  readonly carried?: Floating;
}

/** A selection. Once moved or pasted it remembers what it covers, which comes back if it moves on. */
export interface Floating {
  readonly area: Area;
  readonly lifted?: Lifted;
}

interface Lifted {
  readonly beneath: Level;
  readonly clip: Clip;
  readonly stacking: boolean;
}

export interface Outcome {
  readonly level: Level;
  readonly selection?: Floating;
}

function cellsOf({ tool, path, solid }: Stroke, level: Level): Cell[] {
  const [first, last] = [path[0], path[path.length - 1]];
  if (tool === 'line') return lineBetween(first, last);
  if (tool === 'fill') return regionAt(level, first);
  if (tool === 'rectangle') return (solid ? cellsIn : outlineOf)(areaBetween(first, last));
  return path.flatMap((cell, index) => lineBetween(path[Math.max(0, index - 1)], cell));
}

/** The board, at the size that it has now, with lifted pieces lying on an area. */
export function setDown({ width, height }: Level, area: Area, lifted: Lifted): Required<Outcome> {
  const level = paste({ ...lifted.beneath, width, height }, lifted.clip, area, lifted.stacking);
  return { level, selection: { area, lifted } };
}

/** What the board would be if the stroke ended here. */
export function outcomeOf(stroke: Stroke, level: Level, palette: Palette): Outcome {
  const { tool, brush, stacking, path, carried } = stroke;
  const [first, last] = [path[0], path[path.length - 1]];
  if (carried) {
    const { area, lifted = { beneath: clear(level, area), clip: copy(level, area) } } = carried;
    // It stops at the edge, so that nothing falls off.
    const x = clamp(area.x + last.x - first.x, 0, level.width - area.width);
    const y = clamp(area.y + last.y - first.y, 0, level.height - area.height);
    return setDown(level, { ...area, x, y }, { ...lifted, stacking });
  }
  if (tool === 'select') return { level, selection: { area: areaBetween(first, last) } };
  const cells = cellsOf(stroke, level);
  return { level: brush ? paint(level, cells, brush, palette, stacking) : erase(level, cells, stacking) };
}
