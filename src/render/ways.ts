import type { Gate, Heading, Icon, Way } from '../scene/types.ts';
import type { Context, Mark } from './bitmaps.ts';
import { blend } from './color.ts';
import { ANGLES, fillOutlined, FULL_TURN, pointer, traceLines } from './marks.ts';
import { fontOfSize, type Theme } from './theme.ts';

const DEEP = '#33222e';
const CREAM = '#fff4e0';
const GOLD = '#ffd45e';
const WOOD = { face: '#b9793f', edge: '#6d4220' };

interface PlateLook {
  readonly face: string;
  readonly edge: string;
  readonly ink: string;
  readonly radius: number;
}

/** States differ in size and in their tags too, so that none hangs on colour. */
function plateLook(state: Icon['state'], { ground, ink }: Theme): PlateLook {
  if (state === 'won') return { face: '#a9e5a0', edge: '#3f8f57', ink: DEEP, radius: 0.4 };
  if (state === 'open') return { face: CREAM, edge: '#e2558d', ink: DEEP, radius: 0.44 };
  const shade = (share: number): string => blend(ground[0], ink, share);
  return { face: shade(0.1), edge: shade(0.32), ink: shade(0.78), radius: 0.33 };
}

/** Browsers refuse type smaller than a pixel, so it is set large and scaled down. */
function write(context: Context, text: string, height: number, width: number, color: string): void {
  context.save();
  context.scale(height / 20, height / 20);
  context.font = fontOfSize(20);
  context.textAlign = 'center';
  context.fillStyle = color;
  context.fillText(text, 0, 7, (20 * width) / height);
  context.restore();
}

function trail(context: Context, theme: Theme, joints: readonly Heading[]): void {
  const ends = joints.map((side) => [Math.cos(ANGLES[side]) * 0.75, Math.sin(ANGLES[side]) * 0.75]);
  context.lineCap = context.lineJoin = 'round';
  if (ends.length === 2) {
    // A bend is a curve, which leaves and meets the cell's edges square on.
    const [[fromX, fromY], [toX, toY]] = ends;
    context.moveTo(fromX, fromY);
    context.arcTo(0, 0, toX, toY, 0.42);
    context.lineTo(toX, toY);
  } else traceLines(context, [0, 0, 0.001, 0], ...ends.map((end) => [0, 0, ...end]));
  for (const [width, color] of [
    [0.34, theme.trail.edge],
    [0.25, theme.trail.face],
  ] as const) {
    context.lineWidth = width;
    context.strokeStyle = color;
    context.stroke();
  }
}

function plate(context: Context, theme: Theme, state: Icon['state'], label: string | null): void {
  const { face, edge, ink, radius } = plateLook(state, theme);
  // One with a picture is square, and as large in every state.
  const [half, corner] = label === null ? [0.44, 0.22] : [radius, radius];
  const disc = (drop: number, inset: number, color: string): void => {
    context.beginPath();
    context.roundRect(
      inset - half,
      inset - half + drop,
      2 * (half - inset),
      2 * (half - inset),
      corner - inset,
    );
    context.fillStyle = color;
    context.fill();
  };
  if (state === 'hidden') {
    // Only the editor shows one.
    disc(0, 0, theme.ground[0]);
    context.setLineDash([0.11, 0.085]);
    context.lineWidth = 0.05;
    context.strokeStyle = ink;
    context.stroke();
  } else {
    disc(0.05, 0, blend(edge, '#000000', 0.35));
    disc(0, 0, edge);
    disc(0, 0.055, face);
  }
  if (label) write(context, label, radius * 1.08, radius * 1.45, ink);
}

function star(context: Context, theme: Theme, radius: number): void {
  context.beginPath();
  for (let point = 0; point < 10; point++) {
    const [angle, reach] = [(point * FULL_TURN) / 10, point % 2 ? radius / 2 : radius];
    context.lineTo(Math.sin(angle) * reach, -Math.cos(angle) * reach);
  }
  context.closePath();
  fillOutlined(context, GOLD, { ...theme, inkOutline: DEEP });
}

function tick(context: Context, theme: Theme, radius: number): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, FULL_TURN);
  fillOutlined(context, '#2f7d48', { ...theme, inkOutline: CREAM });
  context.beginPath();
  traceLines(
    context,
    [-0.5, 0, -0.12, 0.38, 0.52, -0.36].map((length) => length * radius),
  );
  context.lineCap = 'round';
  context.lineWidth = radius * 0.34;
  context.strokeStyle = CREAM;
  context.stroke();
}

function flag(context: Context, theme: Theme, radius: number): void {
  context.beginPath();
  const outline = [-0.7, 1, -0.7, -1, 1, -0.4, -0.4, 0.2, -0.4, 1];
  traceLines(
    context,
    outline.map((length) => length * radius),
  );
  context.closePath();
  fillOutlined(context, '#ff9fc2', { ...theme, inkOutline: DEEP });
}

function at(context: Context, x: number, y: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  draw();
  context.restore();
}

function tag(context: Context, theme: Theme, { state, label, hasBonus }: Way & { shape: 'tag' }): void {
  if (label !== null) {
    at(context, -0.31, 0.3, () => {
      context.scale(0.42, 0.42);
      plate(context, theme, state, label);
    });
  }
  if (state === 'won') at(context, 0.32, 0.32, () => tick(context, theme, 0.135));
  if (hasBonus) at(context, 0.3, -0.29, () => star(context, theme, 0.18));
}

const GATE_SIGNS: Record<Gate['counts'], typeof star> = { wins: tick, here: tick, maps: flag, bonuses: star };

function gate(
  context: Context,
  theme: Theme,
  { gate: { counts, needs }, isShut }: Way & { shape: 'gate' },
): void {
  const timber = (x: number, y: number, width: number, height: number): void => {
    context.beginPath();
    context.roundRect(x, y, width, height, 0.05);
    fillOutlined(context, WOOD.face, { ...theme, inkOutline: WOOD.edge });
  };
  if (!isShut) {
    for (const [x, y] of [
      [-0.4, -0.42],
      [0.28, -0.42],
      [-0.4, 0.22],
      [0.28, 0.22],
    ])
      timber(x, y, 0.12, 0.2);
    return;
  }
  for (const x of [-0.44, -0.07, 0.3]) timber(x, -0.42, 0.14, 0.84);
  context.beginPath();
  context.roundRect(-0.45, -0.24, 0.9, 0.48, 0.1);
  fillOutlined(context, CREAM, { ...theme, inkOutline: WOOD.edge });
  at(context, -0.17, 0, () => write(context, String(needs), 0.42, 0.46, DEEP));
  at(context, 0.25, 0, () => GATE_SIGNS[counts](context, theme, counts === 'bonuses' ? 0.17 : 0.14));
}

export function wayMark(way: Way): Mark {
  if (way.shape === 'cursor') return (context, theme) => pointer(context, { ...theme, pointer: theme.you });
  return (context, theme) => {
    context.translate(0.5, 0.5);
    if (way.shape === 'trail') trail(context, theme, way.joints);
    else if (way.shape === 'plate') plate(context, theme, way.state, way.label);
    else if (way.shape === 'tag') tag(context, theme, way);
    else gate(context, theme, way);
  };
}
