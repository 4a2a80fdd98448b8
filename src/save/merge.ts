import type { Pack } from '../pack/types.ts';
import { type Aside, asideEntry, asideFormat, faultOf } from './aside.ts';
import type { Records } from './backup.ts';
import { formatOf, splitKey } from './formats.ts';
import { type InstalledPack, makeInstalledPack } from './installed-pack.ts';
import { fieldsOf, isSame, type RecordFormat } from './record.ts';
import { SETTINGS_KEY, settingsFormat } from './settings.ts';

/** Runs a pack's source in the sandbox. Null if it has errors. */
export type CheckPack = (source: string, file: string) => Promise<Pack | null>;

function formatInBackup(key: string): RecordFormat<unknown> | undefined {
  return key === SETTINGS_KEY ? settingsFormat : formatOf(key);
}

/** What an earlier release set aside as newer is imported like any other record, if it can be read now. */
function unwrap(key: string, record: unknown): [string, unknown] {
  for (;;) {
    const aside = formatOf(key) === asideFormat ? asideFormat.parse(record) : null;
    if (aside?.reason !== 'newer' || !formatInBackup(aside.key)?.parse(aside.record)) return [key, record];
    ({ key, record } = aside);
  }
}

/** A file can claim any checked pack for its source, so the source is checked again. */
async function recheck(key: string, record: unknown, checkPack: CheckPack): Promise<InstalledPack | null> {
  const { format, file, source } = fieldsOf(record);
  if (format !== 1 || typeof file !== 'string' || typeof source !== 'string') return null;
  const pack = await checkPack(source, file);
  if (pack === null) return null;
  // A Keke set that was added under its family's id keeps it.
  const { family, ...plain } = pack;
  const stored = family && key === `packs/${family}` ? { ...plain, id: family } : pack;
  return key === `packs/${stored.id}` ? makeInstalledPack({ file, source, pack: stored }) : null;
}

/**
 * The records to write so that ours hold all of theirs too. Whatever cannot be read, or loses its key
 * to another record, is set aside. Merging the same records again changes nothing.
 */
export async function mergeRecords(ours: Records, theirs: Records, checkPack: CheckPack): Promise<Records> {
  const changes = new Map<string, unknown>();
  const current = (key: string): unknown => changes.get(key) ?? ours.get(key);
  const put = (key: string, value: unknown): void => {
    if (!isSame(current(key), value)) changes.set(key, value);
  };
  const setAside = (key: string, record: unknown, reason: Aside['reason']): void => {
    const [asideKey, aside] = asideEntry(key, record, reason);
    if (current(asideKey) === undefined) put(asideKey, aside);
  };

  for (const entry of theirs) {
    const [key, record] = unwrap(...entry);
    if (isSame(current(key), record)) continue;
    const format = formatInBackup(key);
    const their =
      splitKey(key)[0] === 'packs' ? await recheck(key, record, checkPack) : format?.parse(record);
    if (!format || !their) {
      setAside(key, record, faultOf(record, format?.version));
      continue;
    }
    const our = format.parse(current(key));
    if (!our) put(key, their);
    else if (format.join) put(key, format.join(our, their));
    else {
      const kept = format.prefer?.(our, their) ?? our;
      put(key, kept);
      // Merged settings keep every choice of ours.
      for (const value of key === SETTINGS_KEY ? [their] : [our, their]) {
        if (!isSame(value, kept)) setAside(key, value, 'displaced');
      }
    }
  }
  return changes;
}
