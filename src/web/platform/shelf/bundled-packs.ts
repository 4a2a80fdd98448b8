import { computed, signal } from '@preact/signals';
import openings from 'virtual:pack-openings';
import type { Pack } from '../../../pack/types.ts';

const whole = signal<readonly Pack[] | undefined>(undefined);

/** The game's own packs. Until the rest has come, each holds only the first of its `size` proofs. */
export const bundledPacks = computed((): readonly { pack: Pack; size: number }[] => {
  const packs = whole.value;
  if (!packs) return openings;
  // What was there stays the same object, so a proof in play is not disturbed.
  return openings.map(({ pack, size }, index) => ({
    pack: { ...pack, proofs: [...pack.proofs, ...packs[index].proofs.slice(pack.proofs.length)] },
    size,
  }));
});

/** If it rejects, the next call tries again. */
export async function fetchWholePacks(): Promise<void> {
  whole.value = (await import('virtual:bundled-packs')).default;
}

export function hasWholePacks(): boolean {
  return whole.value !== undefined;
}
