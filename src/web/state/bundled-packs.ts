import { computed, signal } from '@preact/signals';
import openings from 'virtual:pack-openings';
import type { Pack } from '../../pack/types.ts';

const whole = signal<readonly Pack[] | 'failed' | undefined>(undefined);
let isRequested = false;

/** The game's own packs. Until the rest has come, each holds only the first of its `size` proofs. */
export const bundledPacks = computed((): readonly { pack: Pack; size: number }[] => {
  const packs = whole.value;
  if (typeof packs !== 'object') return openings;
  // What was there stays the same object, so a proof in play is not disturbed.
  return openings.map(({ pack, size }, index) => ({
    pack: { ...pack, proofs: [...pack.proofs, ...packs[index].proofs.slice(pack.proofs.length)] },
    size,
  }));
});

export function fetchWholePacks(): void {
  if (isRequested) return;
  isRequested = true;
  import('virtual:bundled-packs').then(
    (module) => (whole.value = module.default),
    () => (whole.value = 'failed'),
  );
}

/** For a screen that needs every proof. It fetches them, and throws if they do not come. */
export function hasWholePacks(): boolean {
  fetchWholePacks();
  if (whole.value === 'failed') throw new Error('The proofs did not load. Check the connection and reload.');
  return whole.value !== undefined;
}
