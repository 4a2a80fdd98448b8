import { Unzlib, unzlibSync, zlibSync } from 'fflate';

/** A slice unpacks to at most a thousand times its size, so a bomb is stopped early. */
const SLICE_BYTES = 1024;
const HEADER_BYTES = 2;
const CHECKSUM_BYTES = 4;

/** Both ways of unpacking give at most `room` bytes. */
function atOnce(packed: Uint8Array, room: number): Uint8Array {
  return unzlibSync(packed, { out: new Uint8Array(room) });
}

function bySlices(packed: Uint8Array, room: number): Uint8Array {
  const bytes = new Uint8Array(room);
  let length = 0;
  const stream = new Unzlib((chunk) => {
    const kept = chunk.subarray(0, room - length);
    bytes.set(kept, length);
    length += kept.length;
  });
  for (let start = 0; start < packed.length && length < room; start += SLICE_BYTES)
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
  return bytes.subarray(0, length);
}

/** Unpacks a zlib stream, and stops as soon as it passes `most` bytes. */
export function inflate(packed: Uint8Array, most: number): Uint8Array | 'too-large' | 'damaged' {
  if (packed.length <= HEADER_BYTES + CHECKSUM_BYTES) return 'damaged';
  let whole: Uint8Array;
  try {
    // A stream takes 160 kB to set up, and a level pack has thousands of short ones.
    whole = (packed.length <= SLICE_BYTES ? atOnce : bySlices)(packed, most + 1);
  } catch {
    return 'damaged';
  }
  if (whole.length > most) return 'too-large';
  // fflate writes zlib's checksum but never reads it.
  const checksum = (zlib: Uint8Array): string => zlib.subarray(-CHECKSUM_BYTES).join();
  return checksum(zlibSync(whole, { level: 0 })) === checksum(packed) ? whole : 'damaged';
}
