import { createRequire } from 'node:module';
import type { Gifenc } from 'gifenc';

// Node cannot see the named exports of its CommonJS build.
const gifenc: Gifenc = createRequire(import.meta.url)('gifenc');

const UNCHANGED = 0;
const KEEP_FRAME = 1;

/** The indexes of the pixels that differ. A frame needs one to take its colours from, so there is never none. */
function changedPixels(pixels: Uint32Array, previous: Uint32Array | null): Uint32Array {
  if (previous === null) return pixels.map((_, at) => at);
  const changed: number[] = [];
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== previous[at]) changed.push(at);
  return Uint32Array.from(changed.length > 0 ? changed : [0]);
}

/** An animation in which each frame holds only the pixels that changed, with colours chosen for those. */
export class Gif {
  readonly #encoder = gifenc.GIFEncoder();
  readonly #width: number;
  readonly #height: number;
  #previous: Uint32Array | null = null;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  /** The bytes of the next frame, after the header if it is the first. The trailer is the caller's to write. */
  encode(rgba: Uint8ClampedArray, milliseconds: number): Uint8Array {
    const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
    const changedAt = changedPixels(pixels, this.#previous);

    const changed = new Uint8Array(changedAt.map((at) => pixels[at]).buffer);
    const colors = gifenc.quantize(changed, 255);
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    gifenc.applyPalette(changed, colors).forEach((color, index) => (indexes[changedAt[index]] = color + 1));
    this.#encoder.writeFrame(indexes, this.#width, this.#height, {
      palette: [[0, 0, 0], ...colors],
      delay: milliseconds,
      dispose: KEEP_FRAME,
      transparent: true,
      transparentIndex: UNCHANGED,
    });
    this.#previous = pixels;
    const bytes = this.#encoder.bytes();
    this.#encoder.stream.reset();
    return bytes;
  }
}
