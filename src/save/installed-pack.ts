import type { Pack } from '../pack/types.ts';
import { fingerprint } from './fingerprint.ts';
import { fieldsOf, type RecordFormat } from './record.ts';

export interface PackFile {
  /** The file's name. */
  readonly file: string;
  /** Its text exactly as it came, with any BOM and CRLF. `Blob.text()` drops a BOM: decode with `ignoreBOM`. */
  readonly source: string;
  /** What checking the source gave. It is kept so that starting the game needs no sandbox. */
  readonly pack: Pack;
}

export interface InstalledPack extends PackFile {
  readonly format: 1;
  /** The fingerprint of `pack`, which is played without being checked again. */
  readonly checksum: string;
}

export function makeInstalledPack({ file, source, pack }: PackFile): InstalledPack {
  return { format: 1, file, source, pack, checksum: fingerprint(pack) };
}

export const installedPackFormat: RecordFormat<InstalledPack> = {
  version: 1,
  parse(record) {
    const { format, file, source, pack, checksum } = fieldsOf(record);
    if (format !== 1 || typeof file !== 'string' || typeof source !== 'string') return null;
    return pack && checksum === fingerprint(pack)
      ? { format, file, source, pack: pack as Pack, checksum }
      : null;
  },
};
