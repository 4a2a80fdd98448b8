import { crc32 } from 'node:zlib';

/**
 * How a kind of picture carries a note with the checksum of all that comes before it. That tells our own output,
 * which may be replaced, from any other file, and from one of ours that has been edited since.
 */
export interface Seal {
  /** The bytes that end every file of the kind, after the note. */
  readonly end: Buffer;
  readonly wrap: (note: Buffer) => Buffer;
}

const NOTE_OPENING = 'Written by MIAU ';

function bigEndian(word: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(word);
  return bytes;
}

function pngChunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

export const PNG_SEAL: Seal = {
  end: pngChunk('IEND', Buffer.alloc(0)),
  wrap: (note) => pngChunk('tEXt', Buffer.concat([Buffer.from('Comment\0'), note])),
};

/** A comment extension, and the trailer. */
export const GIF_SEAL: Seal = {
  end: Buffer.from([0x3b]),
  wrap: (note) => Buffer.from([0x21, 0xfe, note.length, ...note, 0]),
};

function ending({ wrap, end }: Seal, checksum: number): Buffer {
  return Buffer.concat([wrap(Buffer.from(NOTE_OPENING + bigEndian(checksum).toString('hex'))), end]);
}

/** The parts of a file that lacks the seal's `end`, and then its sealed ending. */
export async function* sealed(
  parts: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  seal: Seal,
): AsyncGenerator<Uint8Array> {
  let checksum = 0;
  for await (const part of parts) {
    checksum = crc32(part, checksum);
    yield part;
  }
  yield ending(seal, checksum);
}

export function isSealed(content: Buffer, seal: Seal): boolean {
  const at = -ending(seal, 0).length;
  return content.subarray(at).equals(ending(seal, crc32(content.subarray(0, at))));
}
