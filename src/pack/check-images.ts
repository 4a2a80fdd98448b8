import { strToU8 } from 'fflate';
import { MAX_IMAGE_BYTES, MAX_IMAGE_SIDE, MAX_PACK_IMAGE_BYTES, MAX_PACK_IMAGE_PIXELS } from './limits.ts';
import { complaint, type Complaint } from './messages.ts';
import { PNG_URI_OPENING } from './palette.ts';
import { pngFault, pngSize } from './png.ts';

/** Checks the images of one palette, each against the limits before any of it is unpacked. */
export class ImageCheck {
  /** An image that several nouns share counts once. */
  readonly #passed = new Set<string>();
  #bytes = 0;
  #pixels = 0;

  get #isFull(): boolean {
    return this.#bytes > MAX_PACK_IMAGE_BYTES || this.#pixels > MAX_PACK_IMAGE_PIXELS;
  }

  /** The data URI in its one spelling, or what is wrong. Once the pack is full, which is said once, it is undefined. */
  check(noun: string, uri: string): string | Complaint | undefined {
    if (this.#isFull) return undefined;
    const base64 = uri.slice(uri.indexOf(',') + 1).replace(/\s+/g, '');
    const image = PNG_URI_OPENING + base64;
    if (this.#passed.has(image)) return image;
    const bytes = Math.floor((base64.replace(/==?$/, '').length * 3) / 4);
    if (bytes > MAX_IMAGE_BYTES) return complaint('image-too-heavy', { noun, bytes });
    let png: Uint8Array;
    try {
      png = strToU8(atob(base64), true);
    } catch {
      return complaint('image-damaged', { noun, fault: 'not-base64' });
    }
    const size = pngSize(png);
    if (typeof size === 'string') return complaint('image-damaged', { noun, fault: size });
    if (Math.max(size.width, size.height) > MAX_IMAGE_SIDE)
      return complaint('image-too-large', { noun, ...size });
    this.#bytes += bytes;
    this.#pixels += size.width * size.height;
    if (this.#isFull) return complaint('too-many-images', { noun });
    const fault = pngFault(png, size);
    if (fault) return complaint('image-damaged', { noun, fault });
    this.#passed.add(image);
    return image;
  }
}
