import { unzipRaw, type ZipEntry } from 'unzipit';
import { megabytes } from '../../../text/index.ts';
import { complaint } from '../../messages.ts';
import { crc32 } from '../../png.ts';
import type { NamedFile } from '../format.ts';
import { refusal, Unusable } from './faults.ts';
import { MAX_ZIP_BYTES, MAX_ZIP_INDEX_BYTES } from './limits.ts';

function entryFile(zip: string, entry: ZipEntry): NamedFile {
  const read = async (most: number): Promise<Uint8Array> => {
    if (entry.encrypted) throw new Unusable('the zip needs a password for it');
    // All that a reader learns from so many bytes is that the file is too large.
    if (entry.size >= most) return new Uint8Array(most);
    // unzipit stops at the size that the zip declares, but never compares the checksum.
    const bytes = await entry.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
    if (bytes && crc32(bytes) === entry['_rawEntry'].crc32) return bytes;
    throw new Unusable('it cannot be unpacked from the zip');
  };
  return { name: `${zip}/${entry.name.replaceAll('\\', '/')}`, read };
}

/** The files in a zip, each unpacked in memory when it is read. Their paths are only ever names. */
export async function unzip({ name, read }: NamedFile): Promise<NamedFile[]> {
  const refuse = (cause: string): Error => refusal(name, complaint('baba-bad-zip', { cause }));
  const bytes = await read(MAX_ZIP_BYTES + 1);
  if (bytes.length > MAX_ZIP_BYTES)
    throw refuse(`it is larger than ${megabytes(MAX_ZIP_BYTES)}, so unzip it and use the folder`);
  let cause = 'it is damaged, cut short or no zip';
  const reader = {
    getLength: async () => bytes.length,
    async read(offset: number, size: number) {
      if (size <= MAX_ZIP_INDEX_BYTES) return new Uint8Array(bytes.subarray(offset, offset + size));
      if (offset + size <= bytes.length) cause = 'it lists too many files';
      throw new RangeError(cause);
    },
  };
  const { entries } = await unzipRaw(reader).catch(() => {
    throw refuse(cause);
  });
  return entries.filter(({ isDirectory }) => !isDirectory).map((entry) => entryFile(name, entry));
}
