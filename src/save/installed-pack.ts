import type { Pack } from '../pack/types.ts';
import { fingerprint } from './fingerprint.ts';
import { type FoldedPack, unfoldPack } from './folded-pack.ts';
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
  readonly format: 1 | 2;
  /** In format 2, this is stored in place of `pack`. */
  readonly folded?: FoldedPack;
  /** The fingerprint of whichever is stored, which is played without being checked again. */
  readonly checksum: string;
}

/** Its `pack` is not enumerable, so storage and backups pass over it. */
export function withFoldedPack(record: Omit<InstalledPack, 'pack'>): InstalledPack {
  return Object.defineProperty(record, 'pack', { value: unfoldPack(record.folded!) }) as InstalledPack;
}

export const installedPackFormat: RecordFormat<InstalledPack> = {
  version: 2,
  parse(record) {
    const { format, file, source, pack, folded, checksum } = fieldsOf(record);
    const kept = format === 1 ? pack : format === 2 && folded;
    if (!kept || typeof file !== 'string' || typeof source !== 'string') return null;
    if (checksum !== fingerprint(kept)) return null;
    return format === 1
      ? { format, file, source, pack: kept as Pack, checksum }
      : withFoldedPack({ format: 2, file, source, folded: kept as FoldedPack, checksum });
  },
};
