import { scatter } from '../scene/scatter.ts';
import type { Place } from '../scene/types.ts';
import type { Context } from './bitmaps.ts';
import { blend } from './color.ts';
import { FULL_TURN, traceLines } from './marks.ts';
import { behindText, type PlaceTheme } from './theme.ts';

/** Adds one shape of a horizon to the path. It stands on the origin, is about 1 wide, and `size` is from 0 to 1. */
type Shape = (context: Context, size: number) => void;

function mound(width: number, height: number): Shape {
  return (context, size) => {
    context.moveTo(0, 0);
    context.ellipse(0, 0.02, width * (0.8 + 0.4 * size), height * (0.5 + size), 0, Math.PI, FULL_TURN);
  };
}

/** With each, how far apart they stand. */
const HORIZONS: Readonly<Record<Place['horizon'], readonly [pitch: number, shape: Shape] | null>> = {
  none: null,
  hedges: [0.5, mound(0.42, 0.4)],
  clouds: [0.8, mound(0.72, 0.45)],
  hills: [2.9, mound(2.7, 0.8)],
  dunes: [2.2, mound(2.2, 0.26)],
  peaks: [
    1.7,
    (context, size) =>
      traceLines(context, [
        -1.7,
        0.02,
        -0.4,
        -0.6 - size,
        -0.2,
        -0.5 - size,
        0.1,
        -0.8 - 1.3 * size,
        1.7,
        0.02,
      ]),
  ],
  pines: [
    0.55,
    (context, size) => {
      for (const tier of [0, 1, 2]) {
        const [half, foot] = [0.4 - 0.09 * tier, 0.02 - tier * (0.22 + 0.2 * size)];
        traceLines(context, [-half, foot, 0, foot - 0.55 - 0.2 * size, half, foot]);
      }
    },
  ],
  reeds: [
    0.2,
    (context, size) => {
      const [lean, top] = [((size * 7) % 1) * 0.4 - 0.2, -0.25 - size];
      traceLines(context, [-0.035, 0.02, lean, top, 0.035, 0.02]);
      if (size > 0.7) context.roundRect(lean * 0.9 - 0.035, top, 0.07, 0.3, 0.035);
    },
  ],
  roofs: [
    1.25,
    (context, size) => {
      const eaves = -0.3 - 0.8 * size;
      traceLines(context, [
        -0.5,
        0.02,
        -0.5,
        eaves,
        -0.62,
        eaves,
        0,
        eaves - 0.55,
        0.62,
        eaves,
        0.5,
        eaves,
        0.5,
        0.02,
      ]);
      context.rect(0.24, eaves - 0.55, 0.14, 0.5);
    },
  ],
};

const SPECKS = 70;

/** From far to near: the foot of each row as a share of the height, and the scale of its shapes. */
const ROWS = [
  [0.6, 0.75],
  [0.76, 1],
  [0.95, 1.3],
];

/** Fills a canvas with what lies behind a board. The page's text can be read on every colour in it. */
export function drawBackdrop(context: Context, width: number, height: number, theme: PlaceTheme): void {
  const { place, sky, haze, land, glow, isDark } = theme;
  const unit = Math.sqrt(width * height) / 11;
  context.save();
  const air = context.createLinearGradient(0, 0, 0, height * ROWS[0][0]);
  air.addColorStop(0, sky);
  air.addColorStop(1, haze);
  context.fillStyle = air;
  context.fillRect(0, 0, width, height);

  // Specks of light, which are too small to hide a letter.
  context.fillStyle = isDark ? glow : '#ffffff';
  for (let index = 0; index < SPECKS; index++) {
    const down = scatter(index, 2) ** 2;
    context.globalAlpha = 0.55 * (1 - down);
    context.beginPath();
    context.arc(
      scatter(index, 1) * width,
      down * ROWS[0][0] * height,
      unit * (0.006 + 0.012 * scatter(index, 3)),
      0,
      FULL_TURN,
    );
    context.fill();
  }
  context.globalAlpha = 1;

  const [pitch, shape] = HORIZONS[place.horizon] ?? [];
  ROWS.forEach(([foot, scale], row) => {
    const nearness = (row + 1.4) / (ROWS.length + 0.4);
    context.fillStyle = behindText(blend(haze, isDark ? blend(land, '#000000', 0.3) : land, nearness), theme);
    context.fillRect(0, foot * height, width, height);
    const step = unit * scale;
    for (let index = 0; shape && pitch && (index - 1) * pitch * step < width; index++) {
      context.setTransform(
        step,
        0,
        0,
        step,
        (index - 0.5 * scatter(index, row)) * pitch * step,
        foot * height,
      );
      context.beginPath();
      shape(context, scatter(row + 5, index));
      context.fill();
    }
    context.resetTransform();
  });
  context.restore();
}
