import { Unzlib, zlibSync } from 'fflate';

/** A slice unpacks to at most a thousand times its size, so a bomb is stopped early. */
const SLICE_BYTES = 256;
const CHECKSUM_BYTES = 4;

/** Unpacks a zlib stream, and stops as soon as it passes `most` bytes. */
export function inflate(packed: Uint8Array, most: number): Uint8Array | 'too-large' | 'damaged' {
  const bytes = new Uint8Array(most);
  let length = 0;
  const stream = new Unzlib((chunk) => {
    if (length + chunk.length <= most) bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let start = 0; start < packed.length; start += SLICE_BYTES) {
      stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
      if (length > most) return 'too-large';
    }
  } catch {
    return 'damaged';
  }
  const whole = bytes.subarray(0, length);
  // fflate writes zlib's checksum but never reads it.
  const checksum = (zlib: Uint8Array): string => zlib.subarray(-CHECKSUM_BYTES).join();
  return checksum(zlibSync(whole, { level: 0 })) === checksum(packed) ? whole : 'damaged';
}
