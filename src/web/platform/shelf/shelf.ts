import { computed } from '@preact/signals';
import type { Pack } from '../../../pack/types.ts';
import type { PackFile } from '../../../save/installed-pack.ts';
import type { PlayedPack } from '../../../save/progress.ts';
import { bundledPacks } from './bundled-packs.ts';
import { installedPacks } from './installed-packs.ts';
import { livePacks } from './live.ts';

export interface ShelvedPack extends PlayedPack {
  /** Its name in addresses: the pack's id, unless another pack has that. */
  readonly slug: string;
  /** For a pack that the player added. */
  readonly packFile?: PackFile;
}

/** What a way to the home screen is called. */
export const HOME_LABEL = 'All packs';

/** No id has a dot, so the longer slug is always free. */
function slugOf({ id }: Pack, suffix: string, earlier: readonly Pack[]): string {
  return earlier.some((pack) => pack.id === id) ? `${id}.${suffix}` : id;
}

/** Every pack that can be played: those named to `miau play`, the game's own, then those that were added. */
export const shelf = computed((): readonly ShelvedPack[] => {
  const live = livePacks.value;
  const bundled = bundledPacks.value;
  const added = [...installedPacks.value];
  const hasTwin = (name: string, { id }: Pack): boolean =>
    added.some(([other, { pack }]) => other !== name && pack.id === id);
  return [
    ...live.map((pack): ShelvedPack => ({
      pack,
      size: pack.proofs.length,
      origin: 'mod',
      name: pack.id,
      slug: pack.id,
    })),
    ...bundled.map(({ pack, size }): ShelvedPack => ({
      pack,
      size,
      origin: 'bundled',
      name: pack.id,
      slug: slugOf(pack, 'bundled', live),
    })),
    ...added.map(([name, packFile]): ShelvedPack => ({
      pack: packFile.pack,
      size: packFile.pack.proofs.length,
      origin: 'mod',
      name,
      slug:
        hasTwin(name, packFile.pack) && name !== packFile.pack.id
          ? name
          : slugOf(packFile.pack, 'added', [...live, ...bundled.map(({ pack }) => pack)]),
      packFile,
    })),
  ];
});
