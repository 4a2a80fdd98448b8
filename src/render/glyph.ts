import type { GlyphFigure } from '../scene/types.ts';
import type { Bitmap, Bitmaps, Context, Platform } from './bitmaps.ts';
import { fontOfSize, type Theme } from './theme.ts';

const TINT_STRENGTH = 0.45;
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
  const native = bitmaps.get(key, size, (context) => {
    const draw = (): void =>
      image ? context.drawImage(image, 0, 0, size, size) : drawAsText(context, glyph, size, theme);
    draw();
    if (tint !== null) recolor(context, tint, size, draw);
    else if (isMasonry(figure)) wash(context, theme.rim, MASONRY_FADE, size);
  });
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
  wash(context, color, TINT_STRENGTH, size);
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
