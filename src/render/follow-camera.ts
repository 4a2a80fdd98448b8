import type { Cell, Frame, Scene } from '../scene/types.ts';
import { cameraOf, showing, viewThrough, type Camera, type Point } from './camera.ts';
import { fitView, placeUnder, turned, type View } from './view.ts';

/** In CSS pixels: the smallest cell of a board that opens whole, and the cell that any other opens with. */
const SMALLEST_WHOLE_CELL = 22;
const FOLLOWING_CELL = 28;
/** How much of the view the player crosses before it moves. */
const FREE_SHARE = 0.4;

/** The cells that a board takes up on the screen, once turned and with its room to slide. */
function extentOf({ width, height, levelPose, slideRoom }: Scene): { width: number; height: number } {
  const [across, down] = levelPose.quarterTurns % 2 === 1 ? [height, width] : [width, height];
  return { width: across + 2 * slideRoom, height: down + 2 * slideRoom };
}

/** Where a cell of the board is seen within its extent. */
function seenAt({ scene, levelPose }: Frame, { x, y }: Cell): Cell {
  const { width, height } = extentOf(scene);
  const offset = { x: x - (scene.width - 1) / 2, y: y - (scene.height - 1) / 2 };
  const seen = turned(offset, levelPose.quarterTurns);
  return { x: seen.x + levelPose.x + (width - 1) / 2, y: seen.y + levelPose.y + (height - 1) / 2 };
}

/** The cell drawn at a point of the canvas, if any. */
export function cellUnder(view: View, frame: Frame, point: Point): Cell | null {
  const { width, height } = frame.scene;
  const place = placeUnder(view, frame, point);
  const [x, y] = [Math.floor(place.x), Math.floor(place.y)];
  return x >= 0 && x < width && y >= 0 && y < height ? { x, y } : null;
}

/**
 * Chooses the view of a board in play: all of it, or if it is too large or zoomed, the part round the player.
 * It follows the player as drawn, so it glides with each step and needs no frames of its own.
 */
export class FollowCamera {
  /** Whether the whole board would be too small to read. */
  crowded = false;
  /** The last view of the whole board. */
  fit: View | undefined;
  /** The last view, with `left` and `top` at the corner of the board's extent. Cameras are reckoned from it. */
  outer: View | undefined;
  /** In CSS pixels, once the player has zoomed. */
  #chosenCell: number | undefined;
  #middle: Cell | undefined;
  #following = true;

  /** Looks where the player's hand put it, until `follow`. */
  hold(camera: Camera): void {
    this.zoomTo(camera.cell);
    this.#middle = camera;
    this.#following = false;
  }

  follow(): void {
    this.#following = true;
  }

  /** In device pixels. Undefined is the size that the board opened with. */
  zoomTo(cell: number | undefined): void {
    this.#chosenCell = cell && cell / (this.fit?.ratio ?? 1);
    this.follow();
  }

  viewOf(frame: Frame, width: number, height: number, ratio: number): View {
    const { scene } = frame;
    const fit = (this.fit = fitView(scene, width, height, ratio));
    this.crowded = fit.cell < SMALLEST_WHOLE_CELL * ratio;
    const cell = Math.round((this.#chosenCell ?? (this.crowded ? FOLLOWING_CELL : 0)) * ratio);
    const extent = extentOf(scene);
    const middle = this.#middle ?? { x: extent.width / 2, y: extent.height / 2 };
    let outer = viewThrough({ ...middle, cell }, fit, extent);
    const whole = outer.cell === fit.cell;
    const focus = !whole && this.#following && focusOf(frame, outer);
    if (focus) outer = viewThrough(showing(outer, focus, this.#middle ? FREE_SHARE : 0), fit, extent);
    this.outer = outer;
    this.#middle = whole ? undefined : cameraOf(outer);
    if (whole) return fit;
    return {
      ...outer,
      left: outer.left + Math.floor(((extent.width - scene.width) * outer.cell) / 2),
      top: outer.top + Math.floor(((extent.height - scene.height) * outer.cell) / 2),
    };
  }
}

/** The cursor, or else the middle of all that is YOU, or if they are far apart, the one that is most in view. */
function focusOf(frame: Frame, view: View): Cell | undefined {
  if (frame.cursor) return seenAt(frame, frame.cursor);
  const middle = cameraOf(view);
  const distance = ({ x, y }: Cell): number => Math.hypot(x - middle.x, y - middle.y);
  let nearest: Cell | undefined;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { sprite, pose } of frame.actors) {
    if (!sprite.you) continue;
    const seen = seenAt(frame, pose);
    if (!nearest || distance(seen) < distance(nearest)) nearest = seen;
    [left, right] = [Math.min(left, seen.x), Math.max(right, seen.x)];
    [top, bottom] = [Math.min(top, seen.y), Math.max(bottom, seen.y)];
  }
  const spread = Math.max((right - left) / view.width, (bottom - top) / view.height) * view.cell;
  return nearest && spread < 1 - FREE_SHARE ? { x: (left + right) / 2, y: (top + bottom) / 2 } : nearest;
}
