import type { TileFigure, TileShape } from '../scene/types.ts';
import type { Context } from './bitmaps.ts';
import { blend, contrast, legibleOn, withAlpha } from './color.ts';
import { ANGLES, traceLines } from './marks.ts';
import { fontOfSize, type Theme } from './theme.ts';
import { labelOf, type Label } from './tile-label.ts';
import { linesOf, SQUARE } from './tile-lines.ts';

/** Lengths in this file are shares of the tile's size. The lip is its thickness, seen below the face. */
const LIP = 0.06;
const FACE_HEIGHT = 1 - LIP;
const CAP_HEIGHT = 0.7;
const LINE_HEIGHT = 0.86;
const TALL_LINE_HEIGHT = 1.02;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
/** The type size for one, two and three lines. */
const TYPE_SIZES = [0.46, 0.4, 0.28];
const LETTER_TYPE_SIZE = 0.62;
/** How far letters may be narrowed before the type is made smaller. */
const NARROWEST = 0.8;
const SQUEEZED = 0.56;
/** In CSS pixels. Below this, a word of middling length is split so as to get larger type. */
const COMFORTABLE_TYPE = 9;
/** In CSS pixels. */
const TINY_TILE = 32;
/** `upper` is the first line's baseline, and `lower` the top of the second. */
const LABEL = { width: 0.86, type: 0.38, upper: 0.43, lower: 0.5 };
const SIGN_UNDER_TEXT = { middle: 0.68, radius: 0.16, weight: 0.075 };
const SIGN_ALONE = { middle: FACE_HEIGHT / 2, radius: 0.29, weight: 0.075 };
const DEEP = '#2a1626';

interface Outline {
  /** Adds the outline of a face, which is 1 by FACE_HEIGHT, to the path. */
  trace(context: Context): void;
  /** The room for one line of text, and for each of several. */
  readonly textWidths: readonly [number, number];
}

function polygon(context: Context, radius: number, corners: readonly (readonly [number, number])[]): void {
  const points = corners.map(([x, y]) => [x, y * FACE_HEIGHT]);
  const last = points[points.length - 1];
  context.moveTo((last[0] + points[0][0]) / 2, (last[1] + points[0][1]) / 2);
  points.forEach(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length];
    context.arcTo(x, y, nextX, nextY, radius);
  });
  context.closePath();
}

const HEXAGON: Outline = {
  trace: (context) =>
    polygon(context, 0.08, [
      [0.5, -0.01],
      [1, 0.2],
      [1, 0.8],
      [0.5, 1.01],
      [0, 0.8],
      [0, 0.2],
    ]),
  textWidths: [0.84, 0.76],
};

const OUTLINES: Record<TileShape, Outline> = {
  noun: { trace: (context) => context.roundRect(0, 0, 1, FACE_HEIGHT, 0.2), textWidths: [0.84, 0.8] },
  // A ticket, with a bite out of each corner.
  property: {
    trace(context) {
      const bite = 0.15;
      context.arc(0, 0, bite, Math.PI / 2, 0, true);
      context.arc(1, 0, bite, Math.PI, Math.PI / 2, true);
      context.arc(1, FACE_HEIGHT, bite, -Math.PI / 2, Math.PI, true);
      context.arc(0, FACE_HEIGHT, bite, 0, -Math.PI / 2, true);
      context.closePath();
    },
    textWidths: [0.84, 0.76],
  },
  verb: {
    trace: (context) => context.ellipse(0.5, FACE_HEIGHT / 2, 0.49, FACE_HEIGHT / 2, 0, 0, 2 * Math.PI),
    textWidths: [0.8, 0.64],
  },
  prefix: HEXAGON,
  infix: HEXAGON,
  glue: {
    trace: (context) => context.roundRect(0, 0.14, 1, FACE_HEIGHT - 0.28, 0.33),
    textWidths: [0.76, 0.7],
  },
  letter: {
    trace: (context) => context.roundRect(0.08, 0.05, 0.84, FACE_HEIGHT - 0.1, 0.06),
    textWidths: [0.68, 0.68],
  },
};

interface TileColors {
  readonly face: string;
  readonly lip: string;
  readonly edge: string;
  readonly text: string;
}

export function tileColors(
  { color, shape, state }: Omit<TileFigure, 'kind' | 'text'>,
  theme: Theme,
): TileColors {
  if (state === 'lit') {
    const plain = shape === 'verb' || shape === 'glue' || shape === 'letter';
    if (plain && contrast(color, theme.ground[0]) < 1.25) {
      const face = theme.plainTile;
      return { face, lip: blend(face, DEEP, 0.7), edge: face, text: legibleOn(face, color, 7) };
    }
    const lip = blend(color, DEEP, 0.4);
    // The edge keeps a tile apart from a ground of much the same colour.
    const edge = legibleOn(theme.ground[0], color, 3);
    const ink = contrast(color, '#ffffff') >= 7 ? '#ffffff' : blend(color, DEEP, 0.88);
    return { face: color, lip, edge, text: legibleOn(color, ink, 7) };
  }
  const face = blend(theme.looseTile, color, 0.14);
  const edge = legibleOn(theme.ground[0], blend(face, color, 0.6), 3.2);
  return { face, lip: blend(face, DEEP, 0.3), edge, text: legibleOn(face, blend(face, color, 0.95), 5.5) };
}

/** Draws a word or letter tile that fills `size` device pixels. */
export function drawTile(
  context: Context,
  tile: TileFigure,
  size: number,
  ratio: number,
  theme: Theme,
): void {
  const colors = tileColors(tile, theme);
  drawBody(context, tile, size, colors);
  context.fillStyle = context.strokeStyle = colors.text;
  const label = labelOf(tile, size < TINY_TILE * ratio);
  if (label) drawLabel(context, label, size);
  else drawText(context, tile, size, ratio);
  if (tile.state === 'struck') drawStrike(context, size, theme);
}

function drawBody(context: Context, tile: TileFigure, size: number, colors: TileColors): void {
  const traceAt = (depth: number): void => {
    context.setTransform(size, 0, 0, size, 0, depth * size);
    context.beginPath();
    OUTLINES[tile.shape].trace(context);
  };
  context.save();
  context.fillStyle = colors.lip;
  for (const depth of [LIP, LIP / 2]) {
    traceAt(depth);
    context.fill();
  }
  traceAt(0);
  context.fillStyle = colors.face;
  context.fill();
  context.clip();
  context.strokeStyle = colors.edge;
  context.lineWidth = 2 * Math.max(0.022, 1 / size);
  // Without colour, a pale lit tile on the light ground would pass for a loose one.
  if (tile.state === 'dim') context.setLineDash([0.12, 0.09]);
  context.stroke();
  if (tile.state === 'lit') {
    const sheen = context.createLinearGradient(0, 0, 0, 0.6);
    sheen.addColorStop(0, withAlpha('#ffffff', 0.24));
    sheen.addColorStop(1, withAlpha('#ffffff', 0));
    context.fillStyle = sheen;
    context.fill();
  }
  context.restore();
}

/** The largest type up to this size in which the lines fit. */
function fittedType(
  context: Context,
  lines: readonly string[],
  largest: number,
  room: number,
  narrowest = NARROWEST,
): number {
  context.font = fontOfSize(largest);
  const widest = Math.max(...lines.map((line) => context.measureText(line).width));
  return largest * Math.min(1, room / (widest * narrowest));
}

function drawLine(
  context: Context,
  line: string,
  typeSize: number,
  baseline: number,
  room: number,
  size: number,
): void {
  context.font = fontOfSize(typeSize);
  const width = Math.min(room, context.measureText(line).width);
  context.fillText(line, (size - width) / 2, baseline, room);
}

function drawText(context: Context, { text, shape, lang }: TileFigure, size: number, ratio: number): void {
  const isSquare = SQUARE.test(text);
  // Other letters than the plain capitals reach above and below them.
  const pitch = /^[ -Z\u00ad]*$/.test(text) ? LINE_HEIGHT : TALL_LINE_HEIGHT;
  const setIn = (most: number): { lines: string[]; typeSize: number; room: number } => {
    const lines = linesOf(text, most);
    const isAlone = lines.length === 1;
    const room = OUTLINES[shape].textWidths[isAlone ? 0 : 1] * size;
    const isSign = isAlone && (shape === 'letter' || (isSquare && text.length === 1));
    const largest =
      size * (isSign ? LETTER_TYPE_SIZE : TYPE_SIZES[lines.length - 1] * (isAlone ? 1 : LINE_HEIGHT / pitch));
    const typeSize = fittedType(context, lines, largest, room);
    // A word that cannot be parted stays legible by growing narrow.
    const narrow = Math.min(COMFORTABLE_TYPE * ratio, fittedType(context, lines, largest, room, SQUEEZED));
    return { lines, room, typeSize: Math.max(typeSize, narrow) };
  };

  // The language chooses among the forms of Han characters, and the direction places digits and punctuation.
  Object.assign(context, {
    lang: lang ?? 'en',
    direction: RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr',
    textAlign: 'left',
  });
  const length = text.length * (isSquare ? 1.75 : 1);
  const whole = setIn(1);
  const fitsOneLine = length < 5 || (length <= 5 && whole.typeSize > COMFORTABLE_TYPE * ratio);
  const { lines, typeSize, room } = fitsOneLine ? whole : setIn(length < 11 ? 2 : 3);
  const lineHeight = Math.round(typeSize * pitch);
  const textHeight = typeSize * CAP_HEIGHT + (lines.length - 1) * lineHeight;
  const firstBaseline = Math.round((size * FACE_HEIGHT - textHeight) / 2 + typeSize * CAP_HEIGHT);
  lines.forEach((line, index) =>
    drawLine(context, line, typeSize, firstBaseline + index * lineHeight, room, size),
  );
}

/** Each line is as large as it can be, since the short one is what tells a word from its kin. */
function drawLabel(context: Context, { lines, sign }: Label, size: number): void {
  const room = LABEL.width * size;
  lines.forEach((line, index) => {
    const typeSize = fittedType(context, [line], LABEL.type * size, room);
    drawLine(
      context,
      line,
      typeSize,
      Math.round(index ? LABEL.lower * size + typeSize * CAP_HEIGHT : LABEL.upper * size),
      room,
      size,
    );
  });
  if (!sign) return;
  const { middle, radius, weight } = lines.length > 0 ? SIGN_UNDER_TEXT : SIGN_ALONE;
  context.save();
  context.translate(size / 2, size * middle);
  context.rotate(ANGLES[sign.heading]);
  context.scale(size * radius, size * radius);
  context.beginPath();
  traceLines(context, ...sign.lines);
  context.lineCap = context.lineJoin = 'round';
  context.lineWidth = weight / radius;
  context.stroke();
  context.restore();
}

function drawStrike(context: Context, size: number, theme: Theme): void {
  context.beginPath();
  context.moveTo(size * 0.13, size * 0.8);
  context.lineTo(size * 0.87, size * 0.14);
  context.lineCap = 'round';
  context.lineWidth = Math.max(1.5, size * 0.06);
  context.strokeStyle = theme.strike;
  context.stroke();
}
