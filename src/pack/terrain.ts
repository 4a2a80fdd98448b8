import { bareGlyph } from './palette.ts';
import type { PaletteEntry } from './types.ts';

/** A `bed` lies under the glyph. Each of the others is drawn in its place. */
export const TERRAINS = [
  'none',
  'water',
  'lava',
  'ice',
  'wall',
  'hedge',
  'cloud',
  'paving',
  'fence',
  'bed',
] as const;

export type Terrain = Exclude<(typeof TERRAINS)[number], 'none'>;

const BY_GLYPH: Readonly<Record<string, Terrain | undefined>> = {
  '🌊': 'water',
  '🌋': 'lava',
  '🧊': 'bed',
  '🧱': 'wall',
  '☁': 'cloud',
  '🌳': 'bed',
  '🌲': 'bed',
  '🌾': 'bed',
  '🌹': 'bed',
  '🌿': 'bed',
};

/** What `faces` is given for must be seen to face, so it keeps its glyph. */
export function terrainOf({ terrain, glyph, faces }: PaletteEntry): Terrain | undefined {
  const kind = terrain ?? BY_GLYPH[bareGlyph(glyph)];
  return kind === 'none' || (faces && kind !== 'bed') ? undefined : kind;
}
