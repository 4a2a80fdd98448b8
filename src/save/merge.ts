import type { Pack } from '../pack/types.ts';
import { type Aside, asideEntry, asideFormat, faultOf } from './aside.ts';
import type { Records } from './backup.ts';
import { formatOf, splitKey } from './formats.ts';
import { type InstalledPack, installedPackFormat } from './installed-pack.ts';
import { makeInstalledPack } from './make-installed-pack.ts';
import { matchPacks } from './match-packs.ts';
import { isNameFor } from './pack-names.ts';
import { type KnownPack, splitProgressKey, underName } from './same-pack.ts';
import { fieldsOf, isSame, type RecordFormat } from './record.ts';
import { SETTINGS_KEY, settingsFormat } from './settings.ts';

/** Runs a pack's source in the sandbox. Null if it has errors. */
type CheckPack = (source: string, file: string) => Promise<Pack | null>;

export interface PackChecks {
  /** Without it, the backup's packs are passed over. */
  readonly checkPack?: CheckPack;
  /** The pack of an exported page. */
  readonly builtIn?: KnownPack;
}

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
async function recheck(name: string, record: unknown, checkPack: CheckPack): Promise<InstalledPack | null> {
  const { format, file, source } = fieldsOf(record);
  if ((format !== 1 && format !== 2) || typeof file !== 'string' || typeof source !== 'string') return null;
  const pack = await checkPack(source, file);
  return pack && isNameFor(name, pack) ? makeInstalledPack(underName(name, { file, source, pack })) : null;
}

async function checkPacks(
  ours: Records,
  theirs: Records,
  checkPack: CheckPack,
): Promise<Map<string, InstalledPack>> {
  const checked = new Map<string, InstalledPack>();
  for (const [key, record] of theirs) {
    const [kind, name] = splitKey(key);
    if (kind !== 'packs') continue;
    const installed = isSame(ours.get(key), record)
      ? installedPackFormat.parse(record)
      : await recheck(name, record, checkPack);
    if (installed) checked.set(name, installed);
  }
  return checked;
}

/**
 * The records to write so that ours hold all of theirs too. Whatever cannot be read, or loses its key
 * to another record, is set aside. Merging the same records again changes nothing.
 */
export async function mergeRecords(
  ours: Records,
  backup: Records,
  { checkPack, builtIn }: PackChecks,
): Promise<Records> {
  const entries = [...backup].map((entry) => unwrap(...entry));
  const theirs = new Map(entries);
  const checked = checkPack ? await checkPacks(ours, theirs, checkPack) : new Map<string, InstalledPack>();
  const names = matchPacks({ ours, theirs, checked, builtIn });
  const changes = new Map<string, unknown>();
  const current = (key: string): unknown => changes.get(key) ?? ours.get(key);
  const put = (key: string, value: unknown): void => {
    if (!isSame(current(key), value)) changes.set(key, value);
  };
  const setAside = (key: string, record: unknown, reason: Aside['reason']): void => {
    const [asideKey, aside] = asideEntry(key, record, reason);
    if (current(asideKey) === undefined) put(asideKey, aside);
  };

  const mergePack = (name: string, their: InstalledPack): void => {
    const key = `packs/${name}`;
    const our = installedPackFormat.parse(current(key));
    if (!our) put(key, makeInstalledPack(underName(name, their)));
    else if (our.source !== their.source) setAside(key, their, 'displaced');
  };
  const mergeRecord = (key: string, record: unknown): void => {
    if (isSame(current(key), record)) return;
    const format = formatInBackup(key);
    const their = format?.parse(record);
    if (!format || !their) return setAside(key, record, faultOf(record, format?.version));
    const our = format.parse(current(key));
    if (!our) return put(key, their);
    const kept = format.join?.(our, their) ?? format.prefer?.(our, their) ?? our;
    put(key, kept);
    // Merged settings keep every choice of ours.
    for (const value of key === SETTINGS_KEY ? [their] : [our, their]) {
      const lost = format.join ? (format.leftOut?.(value, kept) ?? []) : [value];
      for (const each of lost) if (!isSame(each, kept)) setAside(key, each, 'displaced');
    }
  };

  for (const [key, record] of entries) {
    const [kind, name] = splitKey(key);
    const place = splitProgressKey(key);
    if (place) mergeRecord(`${kind}/mod/${names.get(place.name) ?? place.name}/${place.proof}`, record);
    else if (kind !== 'packs') mergeRecord(key, record);
    else if (!checkPack) continue;
    else if (checked.has(name) && record === theirs.get(key)) mergePack(names.get(name)!, checked.get(name)!);
    else setAside(key, record, faultOf(record, installedPackFormat.version));
  }
  return changes;
}
