import { scatter } from '../scene/scatter.ts';
import type { Place } from '../scene/types.ts';
import type { Context } from './bitmaps.ts';
import { blend } from './color.ts';
import { traceLines } from './marks.ts';
import type { PlaceTheme } from './theme.ts';

/** In cells: the side of the square that the ground repeats. */
export const GROUND_SPAN = 4;

/** Adds one cell's share of a pattern to the path. `a` and `b` are its own numbers from 0 to 1. */
type Motif = (context: Context, a: number, b: number) => void;

function specks(amount: number): Motif {
  return (context, a, b) => {
    for (let index = 0; index < amount; index++) {
      const [x, y] = [0.1 + 0.8 * scatter(a, index), 0.1 + 0.8 * scatter(index, b)];
      traceLines(context, [x, y, x + 0.004, y]);
    }
  };
}

/** With each, how far it stands out. It must never pass for a thing. */
const MOTIFS: Readonly<Record<Place['pattern'], readonly [strength: number, motif: Motif]>> = {
  plain: [0, () => {}],
  grass: [
    0.1,
    (context, a, b) => {
      const [x, y] = [0.2 + 0.6 * a, 0.3 + 0.55 * b];
      if ((a * 9) % 1 < 0.6)
        traceLines(
          context,
          [x - 0.07, y - 0.08, x - 0.035, y],
          [x, y - 0.12, x, y],
          [x + 0.07, y - 0.08, x + 0.035, y],
        );
    },
  ],
  planks: [
    -0.16,
    (context, a, b) => {
      traceLines(context, [0, 0.015, 1, 0.015], [0, 0.5, 1, 0.5]);
      if (b < 0.7) traceLines(context, a < 0.5 ? [0.015, 0, 0.015, 0.5] : [0.015, 0.5, 0.015, 1]);
    },
  ],
  flagstones: [
    -0.17,
    (context, a, b) => {
      context.roundRect(0.02, 0.02, 0.96, 0.96, 0.12);
      if (b < 0.3) traceLines(context, [0.2 + 0.5 * a, 0.02, 0.3 + 0.5 * a, 0.14, 0.25 + 0.5 * a, 0.22]);
    },
  ],
  sand: [0.13, specks(4)],
  stars: [0.34, specks(1)],
  grid: [0.1, (context) => traceLines(context, [0.015, 1, 0.015, 0.015, 1, 0.015])],
};

/** Draws the square that the ground repeats, on a context whose unit is a cell. */
export function drawGround(context: Context, [ground, other]: readonly string[], theme: PlaceTheme): void {
  const [strength, motif] = MOTIFS[theme.place.pattern];
  const shade = !theme.isDark ? '#4a3a1a' : strength > 0 ? '#ffffff' : '#000000';
  context.strokeStyle = blend(ground, shade, Math.abs(strength) * (theme.isDark || strength > 0 ? 1 : 0.6));
  context.fillStyle = other;
  context.lineWidth = 0.03;
  context.lineCap = context.lineJoin = 'round';
  for (let cell = 0; cell < GROUND_SPAN ** 2; cell++) {
    const [x, y] = [cell % GROUND_SPAN, Math.floor(cell / GROUND_SPAN)];
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.roundRect(0, 0, 1, 1, 0.12);
    if ((x + y) % 2 === 1) context.fill();
    context.beginPath();
    motif(context, scatter(x, y + 1), scatter(y + 7, x));
    context.stroke();
    context.restore();
  }
}
