// Stands in for state/shelf.ts.
import { signal } from '@preact/signals';
import type { ShelvedPack } from '../state/shelf.ts';
import { pageData } from './page-data.ts';

/** A mod even if it has a bundled pack's id, since the page may be hosted beside the game and share its saves. */
export const shelved: ShelvedPack = {
  pack: pageData.pack,
  origin: 'mod',
  slug: pageData.pack.id,
  size: pageData.pack.proofs.length,
};

export const shelf = signal([shelved]);

export const HOME_LABEL = 'About this page';
