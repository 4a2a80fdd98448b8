import { wordInfo, type Entity, type WordInfo } from '../engine/index.ts';
import { nameColor } from '../pack/colors.ts';
import type { PaletteEntry, Vocabulary } from '../pack/types.ts';
import { wordOf } from '../pack/vocabulary.ts';
import type { Figure, TileFigure } from './types.ts';

const LETTER_COLOR = '#f1dfbb';
const UNKNOWN_GLYPH = '❔';
const TILE_STATES: Record<Entity['reading'], TileFigure['state']> = {
  active: 'lit',
  loose: 'dim',
  cancelled: 'struck',
};

/** The colour of a word's tile. */
export function wordColor(name: string, vocabulary: Vocabulary): string {
  const entry: PaletteEntry | undefined = vocabulary.palette[name];
  return wordOf(vocabulary, name)?.color ?? entry?.color ?? nameColor(name);
}

/** The declarations of those properties that change the picture. */
export function looksOf(properties: readonly string[]): WordInfo[] {
  return properties.flatMap((name) => wordInfo(name) ?? []).filter((info) => info.look !== undefined);
}

export function figureOf(
  entity: Pick<Entity, 'name' | 'type' | 'reading'>,
  vocabulary: Vocabulary,
  tint: string | null,
): Figure {
  const { name, type } = entity;
  if (type === 'object') {
    const entry: PaletteEntry | undefined = vocabulary.palette[name];
    return { kind: 'glyph', glyph: entry?.glyph ?? UNKNOWN_GLYPH, floor: entry?.floor ?? false, tint };
  }
  const letter = type === 'letter';
  return {
    kind: 'tile',
    text: name,
    shape: letter ? 'letter' : (wordOf(vocabulary, name)?.class ?? 'noun'),
    color: tint ?? (letter ? LETTER_COLOR : wordColor(name, vocabulary)),
    state: TILE_STATES[entity.reading],
  };
}
