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
  '🧊': 'ice',
  '🧱': 'wall',
  '☁': 'cloud',
  '🌳': 'bed',
  '🌲': 'bed',
  '🌾': 'bed',
  '🌹': 'bed',
  '🌿': 'bed',
  '🔥': 'bed',
  '🪨': 'bed',
  '⭐': 'bed',
  '💀': 'bed',
};

/** What `faces` or `points` is given for must be seen to turn, so it keeps its glyph. */
export function terrainOf({ terrain, glyph = '', faces, points }: PaletteEntry): Terrain | undefined {
  const kind = terrain ?? BY_GLYPH[bareGlyph(glyph)];
  return kind === 'none' || ((faces ?? points) && kind !== 'bed') ? undefined : kind;
}

/** Whether a board ever draws the noun's own picture. A cloud by itself does. */
export function showsGlyph(entry: PaletteEntry): boolean {
  const terrain = terrainOf(entry);
  return terrain === undefined || terrain === 'bed' || terrain === 'cloud';
}
