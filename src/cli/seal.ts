import { crc32 } from 'node:zlib';
import { DATA_ID } from '../save/page.ts';

/**
 * How a kind of file carries a note with the checksum of all that comes before it. That tells our own output,
 * which may be replaced, from any other file, and from one of ours that has been edited since.
 */
export interface Seal {
  /** The bytes that end every file of the kind, after the note. */
  readonly end: Buffer;
  readonly wrap: (note: Buffer) => Buffer;
  /** Whether a file is ours although it has no note. */
  readonly isUnsealed?: (content: Buffer) => boolean;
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

export function pageSeal(packId: string): Seal {
  return {
    end: Buffer.alloc(0),
    wrap: (note) => Buffer.from(`<!-- ${note.toString()} -->\n`),
    // The game exports the same page, without a note. That of another pack may be its only copy.
    isUnsealed: (content) =>
      !content.includes(NOTE_OPENING) &&
      content.includes(` id="${DATA_ID}">{"pack":{"id":"${packId}",`) &&
      content.toString().trimEnd().endsWith('</html>'),
  };
}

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

export function isOwnOutput(content: Buffer, seal: Seal): boolean {
  const at = -ending(seal, 0).length;
  const isSealed = content.subarray(at).equals(ending(seal, crc32(content.subarray(0, at))));
  return isSealed || (seal.isUnsealed?.(content) ?? false);
}
