import type { Area, Cell } from '../scene/types.ts';
import type { View } from './view.ts';

/** In device pixels from the canvas's top left. */
export type Point = Cell;

/** A closer look than the whole board: a cell's size in device pixels, and the place in the canvas's middle. */
export interface Camera {
  readonly cell: number;
  readonly x: number;
  readonly y: number;
}

/** In CSS pixels. */
const LARGEST_CELL = 128;
/** In cells: how far past the board's edge one can look. */
const OVERSCROLL = 0.5;
/** Keeps the last digit of a division from shifting a view at rest by a pixel. */
const ROUNDING_SLACK = 1e-6;
const ZOOM_STEP = 1.5;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function cameraOf({ width, height, cell, left, top }: View): Camera {
  return { cell, x: (width / 2 - left) / cell, y: (height / 2 - top) / cell };
}

/** The camera's view, held between the whole board and its edges. */
export function viewThrough(camera: Camera, fit: View, board: Pick<Area, 'width' | 'height'>): View {
  const cell = clamp(Math.round(camera.cell), fit.cell, Math.round(LARGEST_CELL * fit.ratio));
  const start = (room: number, cells: number, middle: number): number => {
    const spare = room - cells * cell;
    const margin = OVERSCROLL * cell;
    const edge = spare >= 0 ? spare / 2 : clamp(room / 2 - middle * cell, spare - margin, margin);
    return Math.floor(edge + ROUNDING_SLACK);
  };
  return {
    ...fit,
    cell,
    left: start(fit.width, board.width, camera.x),
    top: start(fit.height, board.height, camera.y),
  };
}

/** Zooms to a cell size, and brings what lay at `from` to `to`. */
export function dragged(view: View, cell: number, from: Point, to: Point): Camera {
  const size = clamp(Math.round(cell), 1, Math.round(LARGEST_CELL * view.ratio));
  return {
    cell: size,
    x: (from.x - view.left) / view.cell + (view.width / 2 - to.x) / size,
    y: (from.y - view.top) / view.cell + (view.height / 2 - to.y) / size,
  };
}

/** The cell size one step closer or further. */
export function steppedCell({ cell }: View, direction: 1 | -1): number {
  return cell * ZOOM_STEP ** direction + direction;
}

/** The nearest camera that shows this cell, no further from the middle than `share` of the way to the edge. */
export function showing(view: View, { x, y }: Cell, share = 1): Camera {
  const camera = cameraOf(view);
  const near = (middle: number, at: number, room: number): number => {
    const reach = Math.max(0, room / view.cell / 2 - 1) * share;
    return clamp(middle, at + 0.5 - reach, at + 0.5 + reach);
  };
  return { ...camera, x: near(camera.x, x, view.width), y: near(camera.y, y, view.height) };
}

export function cellAt({ cell, left, top }: View, { x, y }: Point): Cell {
  return { x: Math.floor((x - left) / cell), y: Math.floor((y - top) / cell) };
}

export function visibleArea(view: View): Area {
  const size = {
    width: Math.ceil(view.width / view.cell) + 1,
    height: Math.ceil(view.height / view.cell) + 1,
  };
  return { ...cellAt(view, { x: 0, y: 0 }), ...size };
}
