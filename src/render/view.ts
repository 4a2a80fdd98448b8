import type { Scene } from '../scene/types.ts';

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
/** In CSS pixels. A tiny board looks clumsy at any larger size. */
const LARGEST_CELL = 112;

/** The view that shows the whole board, centred, on a canvas of this many device pixels. */
export function fitView(scene: Scene, width: number, height: number, ratio = 1): View {
  const sideways = scene.levelPose.quarterTurns % 2 === 1;
  const [across, down] = sideways ? [scene.height, scene.width] : [scene.width, scene.height];
  const spare = 2 * (MARGIN + scene.slideRoom);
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
