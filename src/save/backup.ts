import { megabytes } from '../text/index.ts';
import { fieldsOf } from './record.ts';

/** Records of any kind by their keys, as they are stored. */
export type Records = ReadonlyMap<string, unknown>;

export const MAX_BACKUP_BYTES = 256 * 1024 * 1024;

const TYPE = 'miau-backup';
const FORMAT = 1;

/** Its message is for the player. */
export class BackupError extends Error {}

/** Refuses a file by its size, before it is read. */
export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_BYTES) {
    throw new BackupError(`This file is over ${megabytes(MAX_BACKUP_BYTES)}, the limit for a backup.`);
  }
}

export function formatBackup(records: Records): string {
  return `${JSON.stringify({ type: TYPE, format: FORMAT, records: Object.fromEntries(records) })}\n`;
}

/** Judges by the start alone, so that a backup given as a pack is known whatever its size. */
export async function looksLikeBackup(file: Blob): Promise<boolean> {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => '');
  return start.replace(/\s/g, '').startsWith(`{"type":"${TYPE}"`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(TYPE)) {
      throw new BackupError('This backup is not valid JSON, so it was cut off or edited. Try another copy.');
    }
    if (text.includes('\0')) {
      throw new BackupError('This file is not UTF-8 text. If it is a backup, save it again as UTF-8.');
    }
    return null;
  }
}

/** Checks the file as a whole. Its records are judged one by one when they are merged. */
export function parseBackup(text: string): Records {
  // Trimming also drops a BOM.
  const json = text.trim();
  if (json === '') throw new BackupError('This file is empty.');
  const { type, format, records } = fieldsOf(parseJson(json));
  if (type !== TYPE) {
    throw new BackupError('This file is not a MIAU backup. A backup’s name starts with “miau-backup”.');
  }
  if (typeof format === 'number' && format > FORMAT) {
    throw new BackupError('This backup is from a newer version of MIAU. Update the game, then import it.');
  }
  if (format !== FORMAT)
    throw new BackupError(`This backup is damaged: its “format” should be the number ${FORMAT}.`);
  if (typeof records !== 'object' || records === null || Array.isArray(records)) {
    throw new BackupError('This backup is damaged: its “records” are missing.');
  }
  return new Map(Object.entries(records));
}
