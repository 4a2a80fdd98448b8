import { computed } from '@preact/signals';
import { type InstalledPack, makeInstalledPack, type PackFile } from '../../save/installed-pack.ts';
import { collection, secureSaves } from './records.ts';

const packs = collection('packs');

/** By title. It is empty until `savesLoaded`, and follows other tabs. */
export const installedPacks = computed((): readonly InstalledPack[] =>
  [...packs.byName.value.values()].sort((a, b) => a.pack.title.localeCompare(b.pack.title)),
);

/** Adds a pack, or replaces the one with its id. If it resolves to false, the pack lasts only as long as this tab. */
export function putPack(file: PackFile): Promise<boolean> {
  void secureSaves();
  return packs.put(file.pack.id, makeInstalledPack(file));
}

/** Its wins and attempts stay, so putting it back undoes this. */
export function removePack(id: string): Promise<boolean> {
  return packs.remove(id);
}
