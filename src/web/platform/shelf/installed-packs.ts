import { computed } from '@preact/signals';
import { type InstalledPack, makeInstalledPack, type PackFile } from '../../../save/installed-pack.ts';
import { collection, secureSaves } from '../storage/records.ts';

const packs = collection('packs');

/** By name, in the order of their titles. It is empty until `savesLoaded`, and follows other tabs. */
export const installedPacks = computed(
  (): ReadonlyMap<string, InstalledPack> =>
    new Map(
      [...packs.byName.value].sort(
        ([aName, a], [bName, b]) => a.pack.title.localeCompare(b.pack.title) || aName.localeCompare(bName),
      ),
    ),
);

/** Adds a pack, or replaces the one with this name. If it resolves to false, the pack lasts only as long as this tab. */
export function putPack(name: string, file: PackFile): Promise<boolean> {
  void secureSaves();
  return packs.put(name, makeInstalledPack(file));
}

/** Its wins and attempts stay, so putting it back undoes this. */
export function removePack(name: string): Promise<boolean> {
  return packs.remove(name);
}
