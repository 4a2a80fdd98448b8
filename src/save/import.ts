import type { Records } from './backup.ts';
import { splitKey } from './formats.ts';
import { mergeRecords, type PackChecks } from './merge.ts';

/** Where a backup is imported to. */
export interface Destination {
  /** `stored` is what a reload would find, and `intended` adds the changes that storage has not taken. */
  read(): Promise<Record<'stored' | 'intended', Records>>;
  /** Resolves to whether all of them were stored. */
  write(records: Records): Promise<boolean>;
}

export interface Imported {
  /** The keys of the records that storage lacked, in whole or in part. */
  readonly keys: readonly string[];
  /** False if some of them last only as long as this tab. */
  readonly stored: boolean;
  /** How many packs were passed over, for want of a sandbox to check them. */
  readonly packsLeftOut: number;
}

/** Nothing is written until all has been merged. What an earlier import could not store is written again. */
export async function importRecords(
  theirs: Records,
  into: Destination,
  checks: PackChecks,
): Promise<Imported> {
  // Both merges ask about each pack, and the sandbox is slow.
  const { checkPack } = checks;
  const results = new Map<string, ReturnType<NonNullable<typeof checkPack>>>();
  const once: PackChecks = {
    ...checks,
    checkPack:
      checkPack &&
      ((source, file) => {
        const key = `${file}/${source}`;
        if (!results.has(key)) results.set(key, checkPack(source, file));
        return results.get(key)!;
      }),
  };
  const { stored, intended } = await into.read();
  const changes = new Map(await mergeRecords(intended, theirs, once));
  for (const key of (await mergeRecords(stored, theirs, once)).keys()) {
    if (!changes.has(key) && intended.has(key)) changes.set(key, intended.get(key));
  }
  const packs = [...theirs.keys()].filter((key) => splitKey(key)[0] === 'packs' && !stored.has(key));
  return {
    keys: [...changes.keys()],
    stored: await into.write(changes),
    packsLeftOut: checkPack ? 0 : packs.length,
  };
}
