import { computed } from '@preact/signals';
import bundledPacks from 'virtual:bundled-packs';
import type { Pack } from '../../pack/types.ts';
import { livePacks } from './live.ts';

export interface ShelvedPack {
  readonly pack: Pack;
  /** Part of the progress key, so that a mod never shares a bundled pack's wins. */
  readonly origin: 'bundled' | 'mod';
  /** Its name in addresses: the pack's id, unless a mod has taken that. */
  readonly slug: string;
}

/** Every pack that can be played, with those named to `miau play` first. */
export const shelf = computed((): readonly ShelvedPack[] => {
  const mods = livePacks.value;
  const isTaken = (id: string): boolean => mods.some((mod) => mod.id === id);
  return [
    ...mods.map((pack): ShelvedPack => ({ pack, origin: 'mod', slug: pack.id })),
    // No id has a dot, so the longer slug is always free.
    ...bundledPacks.map((pack): ShelvedPack => ({
      pack,
      origin: 'bundled',
      slug: isTaken(pack.id) ? `${pack.id}.bundled` : pack.id,
    })),
  ];
});
