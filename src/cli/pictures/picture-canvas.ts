import type { Canvas } from '@napi-rs/canvas';
import { glyphsOf } from '../../pack/glyphs.ts';
import { bareGlyph } from '../../pack/palette.ts';
import type { Palette } from '../../pack/types.ts';
import type { Context, Platform } from '../../render/bitmaps.ts';
import { ORNAMENTS } from '../../render/ornaments.ts';
import { Painter } from '../../render/painter.ts';
import type { ThemeName } from '../../render/theme.ts';
import { fitView, PICTURE_MARGIN } from '../../render/view.ts';
import { wayMark } from '../../render/ways.ts';
import type { Frame, Scene } from '../../scene/types.ts';
import { readArt } from '../built-page.ts';
import type { NodeCanvas } from './node-canvas.ts';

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

  /** `palette` must hold every noun that will be painted. The picture is shaped to fit `scene`. */
  static async open(
    { createCanvas, loadImage }: NodeCanvas,
    scene: Scene,
    palette: Palette,
    framing: Framing,
  ): Promise<PictureCanvas> {
    const files = [
      ...Object.entries(await readArt(glyphsOf(palette))).map(
        ([glyph, svg]) => [glyph, Buffer.from(svg)] as const,
      ),
      ...Object.values(palette).flatMap(({ image }) => (image ? [[image, image] as const] : [])),
    ];
    const images = new Map(
      await Promise.all(files.map(async ([art, file]) => [art, await loadImage(file)] as const)),
    );
    const sides =
      scene.levelPose.quarterTurns % 2 === 1 ? [scene.height, scene.width] : [scene.width, scene.height];
    const cells = sides.map((side) => side + 2 * (PICTURE_MARGIN + scene.slideRoom));
    const cell = Math.min(framing.cell, Math.floor(framing.longestSide / Math.max(...cells)));
    // Its canvas has the methods of the browser's that the painter calls, under types of its own.
    const platform = {
      createCanvas,
      ornaments: ORNAMENTS,
      wayMark,
      glyphImage: (glyph: string) => images.get(glyph) ?? images.get(bareGlyph(glyph)) ?? null,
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
      { ...frame, hasBackdrop: true },
      fitView(frame.scene, width, height, 1, PICTURE_MARGIN),
      this.#theme,
    );
  }

  pixels(): Uint8ClampedArray {
    return this.canvas.getContext('2d').getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }
}
