import { samePose } from './motion.ts';
import type { Area, Figure, Scene, Sprite } from './types.ts';

function isSame<Value>(a: Value, b: Value): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Most figures have only plain fields, and a board has thousands. */
function sameFigure(a: Figure | null, b: Figure | null): boolean {
  if (a === b || a === null || b === null || a.kind !== b.kind) return a === b;
  for (const field in { ...a, ...b })
    if (!isSame(a[field as keyof Figure], b[field as keyof Figure])) return false;
  return true;
}

function looksSame(a: Sprite, b: Sprite): boolean {
  return (
    sameFigure(a.figure, b.figure) &&
    samePose(a.pose, b.pose) &&
    a.mirrored === b.mirrored &&
    a.hidden === b.hidden &&
    a.you === b.you &&
    a.framed === b.framed &&
    a.marked === b.marked &&
    a.tintLetter === b.tintLetter &&
    isSame(a.plaque, b.plaque) &&
    sameFigure(a.bed, b.bed) &&
    a.marker === b.marker &&
    a.stackSize === b.stackSize &&
    a.ornaments.length === b.ornaments.length &&
    a.ornaments.every((ornament, index) => ornament === b.ornaments[index])
  );
}

function byCell({ width, height, sprites }: Scene): (Sprite[] | undefined)[] {
  const cells = Array<Sprite[] | undefined>(width * height).fill(undefined);
  for (const sprite of sprites) (cells[sprite.y * width + sprite.x] ??= []).push(sprite);
  return cells;
}

function groundOf({ width, height, rimColors, groundTint, vacancy }: Scene): string {
  return `${width} ${height} ${rimColors.join()} ${groundTint} ${vacancy?.colors.join()}`;
}

/** The cells outside which two scenes at rest give the same picture, or null if they do everywhere. */
export function changedArea(before: Scene, after: Scene): Area | 'all' | null {
  if (groundOf(before) !== groundOf(after) || !isSame(before.place, after.place)) return 'all';
  const [old, fresh] = [byCell(before), byCell(after)];
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let cell = 0; cell < old.length; cell++) {
    const [a, b] = [old[cell], fresh[cell]];
    if (a === b || (a && a.length === b?.length && a.every((sprite, at) => looksSame(sprite, b[at]))))
      continue;
    const [x, y] = [cell % after.width, Math.floor(cell / after.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  // A sprite can spill into the cells next to its own.
  return right < 0 ? null : { x: left - 1, y: top - 1, width: right - left + 3, height: bottom - top + 3 };
}
