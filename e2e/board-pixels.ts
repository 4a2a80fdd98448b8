import { createCanvas, loadImage, type Image } from '@napi-rs/canvas';
import type { Page } from '@playwright/test';
import { notoArt } from '../scripts/noto.ts';
import type { Cell } from '../src/engine/index.ts';
import { GLYPH_SIZE, sizeInCell } from '../src/render/painter.ts';
import { fitView, type View } from '../src/render/view.ts';
import type { Scene } from '../src/scene/types.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly size: number;
}

const art = notoArt();

/** Mean difference in a channel, out of 255. Two rasterisers of one SVG stay below it. */
const SAME_ART = 6;

function pixelsOf(image: Image, width: number, height: number): Uint8ClampedArray {
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

/** The board canvas at one moment. */
export class BoardPixels {
  readonly view: View;
  readonly #data: Uint8ClampedArray;

  private constructor(view: View, data: Uint8ClampedArray) {
    this.view = view;
    this.#data = data;
  }

  /** The scene serves only to find the cells. */
  static async read(page: Page, scene: Scene): Promise<BoardPixels> {
    const [url, ratio] = await page
      .getByTestId('board')
      .evaluate((canvas: HTMLCanvasElement) => [canvas.toDataURL(), devicePixelRatio] as const);
    return BoardPixels.decode(url, ratio, scene);
  }

  /** From the canvas's data URL and the page's pixel ratio. */
  static async decode(url: string, ratio: number, scene: Scene): Promise<BoardPixels> {
    const image = await loadImage(url);
    const { width, height } = image;
    return new BoardPixels(fitView(scene, width, height, ratio), pixelsOf(image, width, height));
  }

  cellBox({ x, y }: Cell): Box {
    const { left, top, cell } = this.view;
    return { left: left + x * cell, top: top + y * cell, size: cell };
  }

  glyphBox(cell: Cell): Box {
    const box = this.cellBox(cell);
    const size = sizeInCell(box.size, GLYPH_SIZE);
    const margin = (box.size - size) / 2;
    return { left: box.left + margin, top: box.top + margin, size };
  }

  at(x: number, y: number): Uint8ClampedArray {
    const start = 4 * (y * this.view.width + x);
    return this.#data.subarray(start, start + 4);
  }

  crop({ left, top, size }: Box): string {
    const rows = Array.from({ length: size }, (_, row) => {
      const start = 4 * ((top + row) * this.view.width + left);
      return Buffer.from(this.#data.subarray(start, start + 4 * size));
    });
    return Buffer.concat(rows).toString('base64');
  }

  /** The pixels that are not exactly as in the other picture. */
  differences(other: BoardPixels): Cell[] {
    const [mine, theirs] = [new Uint32Array(this.#data.buffer), new Uint32Array(other.#data.buffer)];
    const { width } = this.view;
    const found: Cell[] = [];
    mine.forEach((pixel, index) => {
      if (pixel !== theirs[index]) found.push({ x: index % width, y: Math.floor(index / width) });
    });
    return found;
  }

  /** Compares a cell with Noto's own artwork, which is rasterised here and not by the game. */
  async pose(cell: Cell, glyph = '🐈'): Promise<'native' | 'mirrored' | 'neither' | 'both'> {
    const { left, top, size } = this.glyphBox(cell);
    const artwork = await artworkOf(glyph, size);
    const matches = (mirrored: boolean): boolean => {
      let error = 0;
      let count = 0;
      for (let index = 0; index < size * size; index++) {
        if (artwork[4 * index + 3] < 255) continue;
        const column = index % size;
        const drawn = this.at(left + (mirrored ? size - 1 - column : column), top + Math.floor(index / size));
        for (let channel = 0; channel < 3; channel++)
          error += Math.abs(drawn[channel] - artwork[4 * index + channel]);
        count += 3;
      }
      return error / count < SAME_ART;
    };
    if (matches(false)) return matches(true) ? 'both' : 'native';
    return matches(true) ? 'mirrored' : 'neither';
  }

  /** The size of the smallest rectangle round the pixels that pass a test. */
  extent(test: (pixel: Uint8ClampedArray) => boolean, rowOfCells: number): { width: number; height: number } {
    const { top, size } = this.cellBox({ x: 0, y: rowOfCells });
    const columns: number[] = [];
    const rows: number[] = [];
    for (let y = top; y < top + size; y++) {
      for (let x = 0; x < this.view.width; x++) {
        if (!test(this.at(x, y))) continue;
        columns.push(x);
        rows.push(y);
      }
    }
    const span = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
    return { width: span(columns), height: span(rows) };
  }
}

async function artworkOf(glyph: string, size: number): Promise<Uint8ClampedArray> {
  const svg = art.get(glyph)!.replace(/width="\d+" height="\d+"/, `width="${size}" height="${size}"`);
  return pixelsOf(await loadImage(Buffer.from(svg)), size, size);
}

/** Whether a pixel of a glyph's box is well clear of its artwork, whichever way that is turned. */
export async function clearOfGlyph(box: Box, glyph = '🐈'): Promise<(pixel: Cell) => boolean> {
  const artwork = await artworkOf(glyph, box.size);
  const inked = (x: number, y: number): boolean =>
    x >= 0 && x < box.size && y >= 0 && y < box.size && artwork[4 * (y * box.size + x) + 3] > 0;
  const around = [-1, 0, 1];
  return (pixel) => {
    const [x, y] = [pixel.x - box.left, pixel.y - box.top];
    return !around.some((dx) =>
      around.some((dy) => inked(x + dx, y + dy) || inked(box.size - 1 - x + dx, y + dy)),
    );
  };
}
