/** The PNGs of a pack: its palettes, and its sprites in their colours. */
import { strFromU8 } from 'fflate';
import { convertIndexedToRgb, decode, encode } from 'fast-png';
import { quote } from '../../../text/index.ts';
import { MAX_IMAGE_SIDE, MAX_PACK_IMAGE_PIXELS } from '../../limits.ts';
import { PNG_URI_OPENING } from '../../palette.ts';
import { pngFault, pngSize, withoutExtras } from '../../png.ts';
import type { Rgb } from './art.ts';
import { attempt, leftOut, Unusable, type Warn } from './faults.ts';
import type { Folder } from './folder.ts';
import type { DraftLevel } from './level.ts';

interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha. */
  readonly data: Uint8Array;
}

const [COLUMNS, ROWS] = [7, 5];

/** Our own colours, for a level that uses one of the original's palettes. Each has the hue that its place usually has. */
const USUAL_COLORS: readonly Rgb[] = `
  5a5a66 4c5878 a83a3a 7a4a9e 9a3068 3c6a58 6a5440
  8c8c96 5c6c94 c04048 a860b8 e04880 5a7a38 a07048
  c8c8d0 5888a8 ec5c48 5860c0 f09cd0 6c9c48 cca050
  ffffff 68a8dc ec9c58 6c8ce8 5a4868 acc048 7a6050
  4a4a58 90d0ec f4e488 f8b8e8 5a5070 bcdc78 54545c`
  .trim()
  .split(/\s+/)
  .map((hex) => [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16)));

function samplesOf(png: ReturnType<typeof decode>): ArrayLike<number> {
  const { palette, depth, data } = png;
  if (palette) return convertIndexedToRgb(png);
  if (depth >= 8) return data;
  const greys = Array.from({ length: 2 ** depth }, (_, level) => [level]);
  return convertIndexedToRgb({ ...png, palette: greys });
}

function pixelsOf(file: Uint8Array): Pixels {
  const png = decode(withoutExtras(file));
  const { width, height, palette, depth, transparency } = png;
  const samples = samplesOf(png);
  const channels = samples.length / (width * height);
  const scale = palette ? 1 : 255 / (2 ** depth - 1);
  const data = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = pixel * channels;
    for (let channel = 0; channel < 3; channel++)
      data[4 * pixel + channel] = Math.round(scale * samples[at + (channels < 3 ? 0 : channel)]);
    const isKeyedOut = transparency?.every((value, channel) => value === samples[at + channel]);
    data[4 * pixel + 3] =
      channels % 2 === 0 ? Math.round(scale * samples[at + channels - 1]) : isKeyedOut ? 0 : 255;
  }
  return { width, height, data };
}

export class Pictures {
  readonly #folder: Folder;
  readonly #warn: Warn;
  readonly #read = new Map<string, Pixels | undefined>();
  #pixels = 0;

  constructor(folder: Folder, warn: Warn) {
    this.#folder = folder;
    this.#warn = warn;
  }

  /** The colours of a palette of the pack's own, row by row. */
  async ownColors({ file, isOwn }: DraftLevel['palette']): Promise<Rgb[] | undefined> {
    const pixels = isOwn && file ? await this.#picture(`Palettes/${file}`, COLUMNS, ROWS) : undefined;
    return (
      pixels &&
      Array.from({ length: COLUMNS * ROWS }, (_, index) => {
        const at = 4 * (Math.floor(index / COLUMNS) * pixels.width + (index % COLUMNS));
        return [...pixels.data.subarray(at, at + 3)];
      })
    );
  }

  /** A colour such as `2,4` of a level's palette. */
  async color(color: string, palette: DraftLevel['palette']): Promise<Rgb> {
    const [, column, row] = /^([0-6]),([0-4])$/.exec(color) ?? [0, 0, 3];
    return ((await this.ownColors(palette)) ?? USUAL_COLORS)[Number(row) * COLUMNS + Number(column)];
  }

  /** A data URI of a file in `Sprites`, multiplied by a colour. */
  async sprite(name: string, color: Rgb): Promise<string | undefined> {
    const pixels = await this.#picture(`Sprites/${name}.png`, 1, 1);
    if (!pixels || !this.#affords(pixels)) return undefined;
    const tint = [...color, 255];
    const data = pixels.data.map((value, at) => Math.round((value * tint[at % 4]) / 255));
    return PNG_URI_OPENING + btoa(strFromU8(encode({ ...pixels, data }), true));
  }

  /** Decoding and tinting share one budget, of twice what a pack can hold. */
  #affords({ width, height }: Pick<Pixels, 'width' | 'height'>): boolean {
    this.#pixels += width * height;
    if (this.#pixels <= 2 * MAX_PACK_IMAGE_PIXELS) return true;
    this.#warn(leftOut('a picture', 'the pack has too many'));
    return false;
  }

  /** Each is read, and warned of, once. */
  async #picture(path: string, columns: number, rows: number): Promise<Pixels | undefined> {
    if (!this.#read.has(path)) {
      const pixels = await attempt(() => this.#decode(path, columns, rows));
      if (pixels instanceof Unusable) this.#warn(leftOut('a picture', pixels.message));
      this.#read.set(path, pixels instanceof Unusable ? undefined : pixels);
    }
    return this.#read.get(path);
  }

  async #decode(path: string, columns: number, rows: number): Promise<Pixels | undefined> {
    const file = await this.#folder.read(path);
    const damaged = new Unusable(`${quote(path)} is no sound PNG`);
    const size = pngSize(file);
    if (typeof size === 'string') throw damaged;
    if (size.width < columns || size.height < rows || Math.max(size.width, size.height) > MAX_IMAGE_SIDE)
      throw new Unusable(`${quote(path)} is ${size.width} by ${size.height} pixels`);
    if (!this.#affords(size)) return undefined;
    // The decoder would unpack without a bound.
    if (pngFault(file, size)) throw damaged;
    try {
      return pixelsOf(file);
    } catch {
      throw damaged;
    }
  }
}
