import { checkBackupSize, formatBackup, parseBackup, type Records } from '../../save/backup.ts';
import { mergeRecords } from '../../save/merge.ts';
import { salvageSettings, SETTINGS_KEY } from '../../save/settings.ts';
import { records, secureSaves } from '../state/records.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { checkSource } from './check-source.ts';

export interface Imported {
  /** The keys of the records that were added or changed. */
  readonly keys: readonly string[];
  /** False if some of them last only as long as this tab. */
  readonly stored: boolean;
}

async function everything(): Promise<Records> {
  return new Map((await records.snapshot()).known).set(SETTINGS_KEY, settings.value);
}

export async function makeBackup(): Promise<string> {
  return formatBackup(await everything());
}

/** Nothing is written until the whole file has been read and merged. */
export async function importBackup(file: Blob): Promise<Imported> {
  checkBackupSize(file.size);
  const theirs = parseBackup(await file.text());
  const changes = new Map(await mergeRecords(await everything(), theirs, checkSource));
  const keys = [...changes.keys()];
  if (changes.has(SETTINGS_KEY)) changeSettings(salvageSettings(changes.get(SETTINGS_KEY)));
  changes.delete(SETTINGS_KEY);
  void secureSaves();
  return { keys, stored: await records.write(changes) };
}
