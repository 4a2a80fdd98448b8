// Checks a PNG without a decoder of pictures, which a worker in Node lacks and which would not say what is wrong.
import { inflate } from './inflate.ts';

export type PngFault = 'not-png' | 'cut-off' | 'corrupt';

export interface PngSize {
  readonly width: number;
  readonly height: number;
}

interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const HEADER_OPENING = '\0\0\0\rIHDR';
const HEADER_END = 33;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
const INDEXED = 3;
const LAST_FILTER = 4;

const COLOR_TYPES: Partial<Record<number, { channels: number; depths: number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** By interlace method: each pass's first column and row, and its steps across and down. */
const PASSES: Partial<Record<number, number[][]>> = {
  0: [[0, 0, 1, 1]],
  1: [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
  ],
};

function textOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

function numberAt(bytes: Uint8Array, offset: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset);
}

export function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc >>> 0;
}

/** Reads the header alone. */
export function pngSize(bytes: Uint8Array): PngSize | PngFault {
  if (textOf(bytes.subarray(0, 8)) !== SIGNATURE) return 'not-png';
  if (bytes.length < HEADER_END) return 'cut-off';
  const [width, height] = [numberAt(bytes, 16), numberAt(bytes, 20)];
  return textOf(bytes.subarray(8, 16)) === HEADER_OPENING && width * height > 0
    ? { width, height }
    : 'corrupt';
}

function chunksOf(bytes: Uint8Array): Chunk[] | PngFault {
  const chunks: Chunk[] = [];
  for (let start = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND';) {
    if (start + FRAME_BYTES > bytes.length) return 'cut-off';
    const end = start + FRAME_BYTES + numberAt(bytes, start);
    if (end > bytes.length) return 'cut-off';
    const body = bytes.subarray(start + 4, end - 4);
    if (crc32(body) !== numberAt(bytes, end - 4)) return 'corrupt';
    chunks.push({ type: textOf(body.subarray(0, 4)), data: body.subarray(4) });
    start = end;
  }
  return chunks;
}

/** The length of each row that the header promises, with the byte that names its filter. */
function rowLengths(header: Uint8Array, { width, height }: PngSize): number[] | undefined {
  const [depth, colorType, compression, filtering, interlace] = header.subarray(8);
  const color = COLOR_TYPES[colorType];
  if (!color?.depths.includes(depth) || compression !== 0 || filtering !== 0) return undefined;
  return PASSES[interlace]?.flatMap(([left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    if (columns <= 0 || rows <= 0) return [];
    return Array<number>(rows).fill(1 + Math.ceil((columns * color.channels * depth) / 8));
  });
}

/** A chunk whose type starts with a capital is one that a decoder must understand, in this order. */
function isInOrder(chunks: readonly Chunk[], isIndexed: boolean): boolean {
  const order = chunks.map(({ type }) => (/^[a-z][A-Za-z]{3}$/.test(type) ? '-' : type)).join('');
  return /^IHDR-*(PLTE-*)?(IDAT)+-*IEND$/.test(order) && (!isIndexed || order.includes('PLTE'));
}

/** What would keep it from being drawn. It unpacks as many pixels as `size` says, so limit that first. */
export function pngFault(bytes: Uint8Array, size: PngSize): PngFault | undefined {
  const chunks = chunksOf(bytes);
  if (typeof chunks === 'string') return chunks;
  const header = chunks[0].data;
  const rows = rowLengths(header, size);
  if (!rows || !isInOrder(chunks, header[9] === INDEXED)) return 'corrupt';
  const packed = Uint8Array.from(chunks.flatMap(({ type, data }) => (type === 'IDAT' ? [...data] : [])));
  const length = rows.reduce((sum, row) => sum + row);
  const pixels = inflate(packed, length);
  if (typeof pixels === 'string' || pixels.length < length) return 'corrupt';
  let start = 0;
  for (const row of rows) {
    if (pixels[start] > LAST_FILTER) return 'corrupt';
    start += row;
  }
  return undefined;
}

/** A sound PNG with only the chunks that its pixels need. Others can hold packed data of any size. */
export function withoutExtras(bytes: Uint8Array): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  kept.set(bytes.subarray(0, SIGNATURE.length));
  let length = SIGNATURE.length;
  for (const { type, data } of chunksOf(bytes) as Chunk[]) {
    if (!/^([A-Z]{4}|tRNS)$/.test(type)) continue;
    const start = data.byteOffset - bytes.byteOffset - 8;
    kept.set(bytes.subarray(start, start + data.length + FRAME_BYTES), length);
    length += data.length + FRAME_BYTES;
  }
  return kept.slice(0, length);
}
