import { wordInfo, type Entity, type WordInfo } from '../engine/index.ts';
import type { Palette, PaletteEntry } from '../pack/types.ts';
import type { Figure, TileFigure } from './types.ts';

const LETTER_COLOR = '#f1dfbb';
const UNKNOWN_GLYPH = '❔';
const TILE_STATES: Record<Entity['reading'], TileFigure['state']> = {
  active: 'lit',
  loose: 'dim',
  cancelled: 'struck',
};

/** The colour of a word's tile. A noun that declares none gets one from its name, the same in every pack. */
export function wordColor(name: string, palette: Palette): string {
  const entry: PaletteEntry | undefined = palette[name];
  const declared = wordInfo(name)?.color ?? entry?.color;
  if (declared !== undefined) return declared;
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = (hash * 31 + name.charCodeAt(index)) % 65_521;
  return pastel(hash);
}

/** A light colour of this hue, in radians. Whole numbers fall all round the circle. */
function pastel(hue: number): string {
  const channels = [0, 1, 2].map((third) => Math.round(198 + 56 * Math.cos(hue - (third * 2 * Math.PI) / 3)));
  return `#${channels.map((channel) => channel.toString(16)).join('')}`;
}

/** The declarations of those properties that change the picture. */
export function looksOf(properties: readonly string[]): WordInfo[] {
  return properties.flatMap((name) => wordInfo(name) ?? []).filter((info) => info.look !== undefined);
}

export function figureOf(
  entity: Pick<Entity, 'name' | 'type' | 'reading'>,
  palette: Palette,
  tint: string | null,
): Figure {
  const { name, type } = entity;
  if (type === 'object') {
    const entry: PaletteEntry | undefined = palette[name];
    return { kind: 'glyph', glyph: entry?.glyph ?? UNKNOWN_GLYPH, floor: entry?.floor ?? false, tint };
  }
  const letter = type === 'letter';
  return {
    kind: 'tile',
    text: name,
    shape: letter ? 'letter' : (wordInfo(name)?.class ?? 'noun'),
    color: tint ?? (letter ? LETTER_COLOR : wordColor(name, palette)),
    state: TILE_STATES[entity.reading],
  };
}
