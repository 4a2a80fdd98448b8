import type { Cell, Frame, Scene } from '../scene/types.ts';

/** Where a board lies on a canvas. Lengths are whole device pixels, so bitmaps are copied unblurred. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  /** The top left of the first cell, before the level slides or turns. */
  readonly left: number;
  readonly top: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
}

/** In cells: room for the rim, and for what hovers in the top row. */
const MARGIN = 0.2;
/** In cells: the same for a picture, which shows some of the backdrop. */
export const PICTURE_MARGIN = 0.6;
/** In cells: how far past its own a sprite can reach. */
const SPILL = 0.7;
/** In CSS pixels. A tiny board looks clumsy at any larger size. */
const LARGEST_CELL = 112;

export function turned({ x, y }: Cell, quarterTurns: number): Cell {
  const [sin, cos] = [Math.sin((quarterTurns * Math.PI) / 2), Math.cos((quarterTurns * Math.PI) / 2)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The place on the board, in cells, that is drawn at a pixel, however the level has slid and turned. */
export function placeUnder({ cell, left, top }: View, { scene, levelPose }: Frame, pixel: Cell): Cell {
  const seen = {
    x: (pixel.x - left) / cell - scene.width / 2 - levelPose.x,
    y: (pixel.y - top) / cell - scene.height / 2 - levelPose.y,
  };
  const { x, y } = turned(seen, -levelPose.quarterTurns);
  return { x: x + scene.width / 2, y: y + scene.height / 2 };
}

/** A test of whether anything drawn for a cell could reach the canvas. */
export function sightOf(view: View, frame: Frame): (cell: Cell) => boolean {
  const corners = [0, view.width].flatMap((x) =>
    [0, view.height].map((y) => placeUnder(view, frame, { x, y })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs) - 1 - SPILL, Math.max(...xs) + SPILL];
  const [top, bottom] = [Math.min(...ys) - 1 - SPILL, Math.max(...ys) + SPILL];
  return ({ x, y }) => x > left && x < right && y > top && y < bottom;
}

/** The view that shows the whole board, centred, on a canvas of this many device pixels. */
export function fitView(scene: Scene, width: number, height: number, ratio = 1, margin = MARGIN): View {
  const sideways = scene.levelPose.quarterTurns % 2 === 1;
  const [across, down] = sideways ? [scene.height, scene.width] : [scene.width, scene.height];
  const spare = 2 * (margin + scene.slideRoom);
  const fitting = Math.min(width / (across + spare), height / (down + spare), LARGEST_CELL * ratio);
  const cell = Math.max(1, Math.floor(fitting));
  return {
    width,
    height,
    cell,
    left: Math.floor((width - scene.width * cell) / 2),
    top: Math.floor((height - scene.height * cell) / 2),
    ratio,
  };
}
