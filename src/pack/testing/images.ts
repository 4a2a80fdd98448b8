import { createCanvas } from '@napi-rs/canvas';

const COLORS: Readonly<Record<string, string>> = { r: '#ff0000', g: '#00ff00', b: '#0000ff', y: '#ffcc00' };

/** A PNG's data URI, with a pixel for each letter of these rows. A dot is clear. */
export function imageOf(...rows: string[]): string {
  const canvas = createCanvas(rows[0].length, rows.length);
  const context = canvas.getContext('2d');
  rows.forEach((row, y) =>
    Array.from(row).forEach((letter, x) => {
      context.fillStyle = COLORS[letter] ?? 'transparent';
      context.fillRect(x, y, 1, 1);
    }),
  );
  return canvas.toDataURL('image/png');
}

/** No mirroring or rotation leaves it the same. */
export const HERON = imageOf('rrgb', 'r.gb', 'yy.b', 'y...');
