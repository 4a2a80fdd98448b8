// Stands in for state/shelf.ts.
import { signal } from '@preact/signals';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { pageData } from './page-data.ts';

/** A mod even if it has a bundled pack's id. `Progress` shares wins with the game where the boards are the same. */
export const shelved: ShelvedPack = {
  pack: pageData.pack,
  origin: 'mod',
  name: pageData.pack.id,
  slug: pageData.pack.id,
  size: pageData.pack.proofs.length,
};

export const shelf = signal([shelved]);

export const HOME_LABEL = 'About this page';
