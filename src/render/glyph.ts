import type { GlyphFigure } from '../scene/types.ts';
import type { Bitmap, Bitmaps, Context, Platform } from './bitmaps.ts';
import { contrast, legibleOn } from './color.ts';
import { fontOfSize, type Theme } from './theme.ts';

const TINT_STRENGTH = 0.45;
/** Black has no hue to show, and must darken instead. */
const BLACK_STRENGTH = 0.72;
/** What WCAG asks of a picture against its ground. */
const LEAST_CONTRAST = 3;
/** A thin line needs more. */
const RIM_CONTRAST = 4.5;
/** As a share of the glyph's size. */
const RIM_WIDTH = 0.028;
const MASONRY_FADE = 0.46;

/** Bricks come by the dozen and their artwork is loud. They are toned down, and joined up into walls. */
export function isMasonry({ glyph }: GlyphFigure): boolean {
  return glyph === '🧱';
}

/** A glyph's bitmap, or undefined while its artwork loads. This is the only place that mirrors anything. */
export function glyphBitmap(
  bitmaps: Bitmaps,
  platform: Platform,
  figure: GlyphFigure,
  mirrored: boolean,
  size: number,
  theme: Theme,
): Bitmap | undefined {
  const { glyph, tint } = figure;
  const image = platform.glyphImage(glyph);
  if (image === undefined) return undefined;
  const key = `${image ? 'art' : 'text'} ${theme.ink} ${glyph} ${tint}`;
  const filled = bitmaps.get(key, size, (context) => {
    const draw = (): void =>
      image ? context.drawImage(image, 0, 0, size, size) : drawAsText(context, glyph, size, theme);
    draw();
    if (tint !== null) recolor(context, tint, size, draw);
    else if (isMasonry(figure)) wash(context, theme.rim, MASONRY_FADE, size);
  });
  const native =
    tint !== null && contrast(tint, theme.ground[0]) < LEAST_CONTRAST
      ? bitmaps.get(`rimmed ${key}`, size, (context) =>
          drawRimmed(context, filled, legibleOn(theme.ground[0], tint, RIM_CONTRAST)),
        )
      : filled;
  if (!mirrored) return native;
  return bitmaps.get(`mirrored ${key}`, size, (context) => {
    context.setTransform(-1, 0, 0, 1, size, 0);
    context.drawImage(native, 0, 0);
  });
}

/** Replaces the hue first, since a wash alone mixes with it: blue over a yellow key would be grey. */
function recolor(context: Context, color: string, size: number, drawShape: () => void): void {
  context.globalCompositeOperation = 'color';
  context.fillStyle = color;
  context.fillRect(0, 0, size, size);
  context.globalCompositeOperation = 'destination-in';
  drawShape();
  wash(context, color, contrast(color, '#000000') < 2 ? BLACK_STRENGTH : TINT_STRENGTH, size);
}

/** Keeps a black thing from being lost on a dark ground, or a pale one on a light ground. */
function drawRimmed(context: Context, bitmap: Bitmap, color: string): void {
  const size = bitmap.width;
  const rim = Math.max(1, Math.round(size * RIM_WIDTH));
  const draw = (x: number, y: number): void =>
    context.drawImage(bitmap, x, y, size - 2 * rim, size - 2 * rim);
  for (let step = 0; step < 9; step++) draw((step % 3) * rim, Math.floor(step / 3) * rim);
  wash(context, color, 1, size);
  draw(rim, rim);
}

function wash(context: Context, color: string, strength: number, size: number): void {
  context.globalCompositeOperation = 'source-atop';
  context.globalAlpha = strength;
  context.fillStyle = color;
  context.fillRect(0, 0, size, size);
}

function drawAsText(context: Context, glyph: string, size: number, theme: Theme): void {
  context.font = fontOfSize(size * 0.8);
  context.fillStyle = theme.ink;
  context.textAlign = 'center';
  const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = context.measureText(glyph);
  context.fillText(glyph, size / 2, (size + ascent - descent) / 2, size);
}
