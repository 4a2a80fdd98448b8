import { computed } from '@preact/signals';
import type { Pack } from '../../pack/types.ts';
import type { PackFile } from '../../save/installed-pack.ts';
import { bundledPacks } from './bundled-packs.ts';
import { installedPacks } from './installed-packs.ts';
import { livePacks } from './live.ts';

export interface ShelvedPack {
  readonly pack: Pack;
  /** How many proofs it has. A bundled pack holds only its first ones until `hasWholePacks`. */
  readonly size: number;
  /** Part of the progress key, so that a mod never shares a bundled pack's wins. */
  readonly origin: 'bundled' | 'mod';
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
  return [
    ...live.map((pack): ShelvedPack => ({ pack, size: pack.proofs.length, origin: 'mod', slug: pack.id })),
    ...bundled.map(({ pack, size }): ShelvedPack => ({
      pack,
      size,
      origin: 'bundled',
      slug: slugOf(pack, 'bundled', live),
    })),
    ...installedPacks.value.map((packFile): ShelvedPack => ({
      pack: packFile.pack,
      size: packFile.pack.proofs.length,
      origin: 'mod',
      slug: slugOf(packFile.pack, 'added', [...live, ...bundled.map(({ pack }) => pack)]),
      packFile,
    })),
  ];
});
