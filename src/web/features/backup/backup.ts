import { checkBackupSize, formatBackup, parseBackup } from '../../../save/backup.ts';
import { type Destination, type Imported, importRecords } from '../../../save/import.ts';
import { salvageSettings, SETTINGS_KEY } from '../../../save/settings.ts';
import { records, secureSaves } from '../../platform/storage/records.ts';
import { replaceSettings, settings, storedSettings } from '../../platform/storage/settings.ts';
import { packChecks } from './check-source.ts';

const browser: Destination = {
  async read() {
    const { stored, intended } = await records.snapshot();
    return {
      stored: new Map(stored).set(SETTINGS_KEY, storedSettings()),
      intended: new Map(intended).set(SETTINGS_KEY, settings.value),
    };
  },
  async write(changes) {
    const others = new Map(changes);
    const writes = others.delete(SETTINGS_KEY)
      ? [replaceSettings(salvageSettings(changes.get(SETTINGS_KEY)))]
      : [];
    const results = await Promise.all([...writes, records.write(others)]);
    void secureSaves();
    return results.every(Boolean);
  },
};

export async function makeBackup(): Promise<string> {
  return formatBackup(new Map((await records.snapshot()).known).set(SETTINGS_KEY, settings.value));
}

export async function importBackup(file: Blob): Promise<Imported> {
  checkBackupSize(file.size);
  return importRecords(parseBackup(await file.text()), browser, packChecks);
}
