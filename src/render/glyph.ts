import { isImage } from '../scene/figure.ts';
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

/** Their art is nearly white, so on a light ground they need the rim too. */
const WHITE_GLYPHS = '🐇🐑🐩⚪🥚📄🦷👻💀';

/** An image no larger than this is pixel art. */
const PIXEL_ART_SIDE = 64;

/** A data URI is too long for a key that is looked up in every frame. */
const artNumbers = new WeakMap<object, number>();
let artCount = 0;

/** A glyph's bitmap, or undefined while its artwork loads. This is the only place that mirrors or rotates one. */
export function glyphBitmap(
  bitmaps: Bitmaps,
  platform: Platform,
  figure: GlyphFigure,
  mirrored: boolean,
  size: number,
  theme: Theme,
): Bitmap | undefined {
  const { glyph, tint, turns } = figure;
  const image = platform.glyphImage(glyph);
  if (image === undefined) return undefined;
  if (image && !artNumbers.has(image)) artNumbers.set(image, artCount++);
  const key = `${image ? `art ${artNumbers.get(image)}` : `text ${glyph}`} ${theme.ink} ${tint}`;
  const side = image && isImage(glyph) ? Math.max(image.width, image.height) : Infinity;
  const isCrisp = side <= Math.min(size, PIXEL_ART_SIDE);
  const filled = bitmaps.get(key, size, (context) => {
    context.imageSmoothingEnabled = !isCrisp;
    if (isImage(glyph)) context.imageSmoothingQuality = 'high';
    const draw = (): void =>
      image
        ? drawFitted(context, image, size)
        : drawAsText(context, isImage(glyph) ? '?' : glyph, size, theme);
    draw();
    if (tint !== null) recolor(context, tint, size, draw);
  });
  const coat = tint ?? (WHITE_GLYPHS.includes(glyph) ? '#ffffff' : null);
  const native =
    coat !== null && contrast(coat, theme.ground[0]) < LEAST_CONTRAST
      ? bitmaps.get(`rimmed ${theme.key} ${key}`, size, (context) =>
          drawRimmed(context, filled, legibleOn(theme.ground[0], coat, RIM_CONTRAST), isCrisp),
        )
      : filled;
  if (turns) {
    return bitmaps.get(`turned ${turns} ${theme.key} ${key}`, size, (context) => {
      for (let turn = 0; turn < turns; turn++) context.transform(0, 1, -1, 0, size, 0);
      context.drawImage(native, 0, 0);
    });
  }
  if (!mirrored) return native;
  return bitmaps.get(`mirrored ${theme.key} ${key}`, size, (context) => {
    context.setTransform(-1, 0, 0, 1, size, 0);
    context.drawImage(native, 0, 0);
  });
}

function drawFitted(context: Context, image: HTMLImageElement, size: number): void {
  const { width, height } = image;
  const [x, y] = [width, height].map((side) => Math.floor((size * (1 - side / Math.max(width, height))) / 2));
  context.drawImage(image, x, y, size - 2 * x, size - 2 * y);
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
function drawRimmed(context: Context, bitmap: Bitmap, color: string, isCrisp: boolean): void {
  context.imageSmoothingEnabled = !isCrisp;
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
