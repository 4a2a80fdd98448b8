import type { Ornament, Way } from '../scene/types.ts';
import type { Theme } from './theme.ts';

export type Context = CanvasRenderingContext2D;

export type Bitmap = HTMLCanvasElement;

/** Draws something that goes with a figure, in a square from 0 to 1. */
export type Mark = (context: Context, theme: Theme) => void;

export interface OrnamentArt {
  /**
   * A `halo` lies behind the figure and an `overlay` on it, and both go wherever it does. The others belong to its cell:
   * on the `ground`, at the `edge`, or in a row of `badge`s from the bottom right corner.
   */
  readonly place: 'halo' | 'overlay' | 'ground' | 'edge' | 'badge';
  /** In cells. It is centred, and must not reach past the cells next to its own. */
  readonly size?: number;
  readonly mark: Mark;
}

export type Ornaments = Readonly<Record<Ornament, OrnamentArt>>;

/** What the painter needs from its surroundings, so that it runs in a page and in Node alike. */
export interface Platform {
  createCanvas(width: number, height: number): Bitmap;
  /** The artwork of a glyph or an image, null if there is none and it is drawn as text, or undefined while it loads. */
  glyphImage(glyph: string): HTMLImageElement | null | undefined;
  /** Left out while they load. */
  readonly ornaments?: Ornaments | undefined;
  readonly wayMark?: ((way: Way) => Mark) | undefined;
}

/** 32 MB of pixels. Resizing a window makes a new set of bitmaps for each cell size that it passes. */
const MAX_PIXELS = 8_000_000;

/** Square pictures, each drawn once and then copied. */
export class Bitmaps {
  readonly #platform: Platform;
  readonly #cache = new Map<string, Bitmap>();
  #pixels = 0;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** `key` must name everything but the size that `draw` depends on. */
  get(key: string, size: number, draw: (context: Context) => void): Bitmap {
    const fullKey = `${size} ${key}`;
    let bitmap = this.#cache.get(fullKey);
    if (bitmap === undefined) {
      bitmap = this.#platform.createCanvas(size, size);
      draw(bitmap.getContext('2d')!);
      this.#cache.set(fullKey, bitmap);
      this.#pixels += size * size;
    }
    return bitmap;
  }

  /** Called between frames, so that no frame loses a bitmap that it is about to use again. */
  trim(): void {
    if (this.#pixels > MAX_PIXELS) this.clear();
  }

  clear(): void {
    this.#cache.clear();
    this.#pixels = 0;
  }
}
