import { HEADINGS, wordInfo, type Entity, type Heading, type WordInfo } from '../engine/index.ts';
import { nameColor } from '../pack/colors.ts';
import { artOf, CAT_GLYPH, sameGlyph } from '../pack/palette.ts';
import type { PaletteEntry, Vocabulary } from '../pack/types.ts';
import { labelFor, wordOf } from '../pack/vocabulary.ts';
import type { Figure, TileFigure } from './types.ts';

export { channels } from '../pack/colors.ts';
export { isImage } from '../pack/palette.ts';

const LETTER_COLOR = '#f1dfbb';
const UNKNOWN_GLYPH = '❔';
/** CAT has the artwork of MIAU, and is told from it by a grey coat. */
const CAT_COAT = '#7c8db5';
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
  entity: Pick<Entity, 'name' | 'type' | 'reading'> & { readonly heading?: Heading },
  vocabulary: Vocabulary,
  tint: string | null,
): Figure {
  const { name, type, heading } = entity;
  if (type === 'object') {
    const entry: PaletteEntry | undefined = vocabulary.palette[name];
    const points = entry?.points;
    return {
      kind: 'glyph',
      glyph: artOf(entry) ?? UNKNOWN_GLYPH,
      turns: points && (HEADINGS.indexOf(heading ?? points) - HEADINGS.indexOf(points) + 4) % 4,
      floor: entry?.floor ?? false,
      tint: tint ?? (name === 'CAT' && sameGlyph(entry?.glyph, CAT_GLYPH) ? CAT_COAT : null),
    };
  }
  const letter = type === 'letter';
  return {
    kind: 'tile',
    text: (!letter && labelFor(vocabulary, name)) || name,
    lang: vocabulary.lang,
    shape: letter ? 'letter' : (wordOf(vocabulary, name)?.class ?? 'noun'),
    color: tint ?? (letter ? LETTER_COLOR : wordColor(name, vocabulary)),
    state: TILE_STATES[entity.reading],
  };
}
