import type { Canvas } from '@napi-rs/canvas';
import { bareGlyph } from '../../pack/palette.ts';
import type { Context, Platform } from '../../render/bitmaps.ts';
import { ORNAMENTS } from '../../render/ornaments.ts';
import { Painter } from '../../render/painter.ts';
import { FONT_FAMILY, THEMES, type ThemeName } from '../../render/theme.ts';
import { fitView } from '../../render/view.ts';
import { wayMark } from '../../render/ways.ts';
import type { Frame, Scene } from '../../scene/types.ts';
import { readArt, readTileFont } from '../built-page.ts';
import { UsageError } from '../exit.ts';
import { MESSAGES } from '../messages.ts';

/** In cells: what a picture shows around the board. */
const BORDER = 0.6;

async function importCanvas(): Promise<typeof import('@napi-rs/canvas')> {
  try {
    return await import('@napi-rs/canvas');
  } catch {
    throw new UsageError(MESSAGES.noCanvas());
  }
}

export interface Framing {
  /** In pixels. It shrinks until the picture's longer side is within `longestSide`. */
  readonly cell: number;
  readonly longestSide: number;
  readonly theme: ThemeName;
}

/** The game's painter, font and artwork on a canvas in Node. */
export class PictureCanvas {
  readonly canvas: Canvas;
  readonly #painter: Painter;
  readonly #theme: ThemeName;

  private constructor(canvas: Canvas, platform: Platform, theme: ThemeName) {
    this.canvas = canvas;
    this.#painter = new Painter(platform);
    this.#theme = theme;
  }

  /** `glyphs` must hold every glyph that will be painted. The picture is shaped to fit `scene`. */
  static async open(scene: Scene, glyphs: readonly string[], framing: Framing): Promise<PictureCanvas> {
    const { createCanvas, GlobalFonts, loadImage } = await importCanvas();
    GlobalFonts.register(await readTileFont(), FONT_FAMILY);
    const art = await readArt(glyphs);
    const images = new Map(
      await Promise.all(
        Object.entries(art).map(async ([glyph, svg]) => [glyph, await loadImage(Buffer.from(svg))] as const),
      ),
    );
    const sides =
      scene.levelPose.quarterTurns % 2 === 1 ? [scene.height, scene.width] : [scene.width, scene.height];
    const cells = sides.map((side) => side + BORDER + 2 * scene.slideRoom);
    const cell = Math.min(framing.cell, Math.floor(framing.longestSide / Math.max(...cells)));
    // Its canvas has the methods of the browser's that the painter calls, under types of its own.
    const platform = {
      createCanvas,
      ornaments: ORNAMENTS,
      wayMark,
      glyphImage: (glyph: string) => images.get(bareGlyph(glyph)) ?? null,
    } as unknown as Platform;
    return new PictureCanvas(
      createCanvas(Math.round(cells[0] * cell), Math.round(cells[1] * cell)),
      platform,
      framing.theme,
    );
  }

  paint(frame: Frame): void {
    const { width, height } = this.canvas;
    const context = this.canvas.getContext('2d');
    this.#painter.paint(
      context as unknown as Context,
      frame,
      fitView(frame.scene, width, height),
      this.#theme,
    );
    context.save();
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = THEMES[this.#theme].backdrop;
    context.fillRect(0, 0, width, height);
    context.restore();
  }

  pixels(): Uint8ClampedArray {
    return this.canvas.getContext('2d').getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }
}
