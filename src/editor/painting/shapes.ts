import type { Cell } from '../../engine/index.ts';
import type { Area } from '../../scene/types.ts';

export function areaBetween(a: Cell, b: Cell): Area {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

export function contains({ x, y, width, height }: Area, cell: Cell): boolean {
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}

export function cellsIn({ x, y, width, height }: Area): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }));
}

export function outlineOf(area: Area): Cell[] {
  const inside = { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: area.height - 2 };
  return cellsIn(area).filter((cell) => !contains(inside, cell));
}

export function lineBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}
