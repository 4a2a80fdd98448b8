import { encode } from 'fast-png';
import { channels } from '../../colors.ts';
import { PNG_URI_OPENING } from '../../palette.ts';

/** A square PNG as a data URI. `pixel` is given a point from the middle, and gives 0 for clear or a colour counted from 1. */
export function pixelArt(
  side: number,
  colors: readonly string[],
  pixel: (x: number, y: number) => number,
): string {
  const middle = (side - 1) / 2;
  const data = Uint8Array.from({ length: side * side }, (_, at) =>
    pixel((at % side) - middle, Math.floor(at / side) - middle),
  );
  const palette = [[0, 0, 0, 0], ...colors.map((color) => [...channels(color), 255])];
  const png = encode({ width: side, height: side, channels: 1, data, palette });
  return PNG_URI_OPENING + btoa(String.fromCharCode(...png));
}

/** It runs to the right and fills its cell, so that a row is one belt. No emoji shows its way at a phone's size. */
export const BELT = pixelArt(24, ['#2f3550', '#58628c', '#ffc078'], (x, y) => {
  if (Math.abs(y) > 10) return 0;
  if (Math.abs(y) > 8) return 1;
  return Math.abs(y) < 6 && Math.abs(x + Math.abs(y) - 3) < 2.5 ? 3 : 2;
});

const PEBBLES = [
  [-5, 3, 4.2],
  [5, 5, 3.2],
  [2, -5, 3.6],
];

export const RUBBLE = pixelArt(24, ['#57504c', '#a39a90'], (x, y) => {
  const outside = Math.min(
    ...PEBBLES.map(([left, top, size]) => Math.hypot(x - left, (y - top) * 1.25) - size),
  );
  return outside > 0 ? 0 : outside > -1.2 ? 1 : 2;
});
