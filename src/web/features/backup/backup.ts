import { checkBackupSize, formatBackup, parseBackup } from '../../../save/backup.ts';
import { type Destination, type Imported, importRecords } from '../../../save/import.ts';
import type { PackChecks } from '../../../save/merge.ts';
import { salvageSettings, SETTINGS_KEY } from '../../../save/settings.ts';
import type { Services } from '../../platform/services.ts';
import './backup.css';

type Storage = Pick<Services, 'saves' | 'settings'>;

function destination({ saves, settings }: Storage): Destination {
  const { records } = saves;
  return {
    async read() {
      const { stored, intended } = await records.snapshot();
      return {
        stored: new Map(stored).set(SETTINGS_KEY, settings.stored()),
        intended: new Map(intended).set(SETTINGS_KEY, settings.current.value),
      };
    },
    async write(changes) {
      const others = new Map(changes);
      const writes = others.delete(SETTINGS_KEY)
        ? [settings.replace(salvageSettings(changes.get(SETTINGS_KEY)))]
        : [];
      const results = await Promise.all([...writes, records.write(others)]);
      saves.secure();
      return results.every(Boolean);
    },
  };
}

export async function makeBackup({ saves, settings }: Storage): Promise<string> {
  return formatBackup(
    new Map((await saves.records.snapshot()).known).set(SETTINGS_KEY, settings.current.value),
  );
}

export async function importBackup(storage: Storage, file: Blob, packChecks: PackChecks): Promise<Imported> {
  checkBackupSize(file.size);
  return importRecords(parseBackup(await file.text()), destination(storage), packChecks);
}
