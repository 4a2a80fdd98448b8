import type { Entity, WordName } from '../engine/index.ts';
import { looksOf } from './figure.ts';
import type { Ornament } from './types.ts';

/** What properties do to a figure's picture. */
export interface Outfit {
  readonly tint: string | null;
  readonly tintLetter: string | null;
  readonly hidden: boolean;
  readonly ghostly: boolean;
  readonly ornaments: readonly Ornament[];
}

const SIGNS: Partial<Record<string, readonly Ornament[]>> = {
  YOU2: ['ring', 'two'],
  STILL: ['bar-right', 'bar-down', 'bar-left', 'bar-up'],
  LOCKEDRIGHT: ['bar-right'],
  LOCKEDDOWN: ['bar-down'],
  LOCKEDLEFT: ['bar-left'],
  LOCKEDUP: ['bar-up'],
  BROKEN: ['cracks'],
  BACK: ['rewind'],
  POWER: ['bolt'],
  POWER2: ['bolt2'],
  POWER3: ['bolt3'],
} satisfies Partial<Record<WordName, readonly Ornament[]>>;

/** For the colours whose initial another has taken. */
const TINT_LETTERS: Partial<Record<string, string>> = {
  PINK: 'Pk',
  ROSY: 'Ry',
  GREY: 'Gy',
  BLACK: 'Bk',
  BROWN: 'Bn',
} satisfies Partial<Record<WordName, string>>;

/** Several colours take a turn of the game each, so that an idle board needs no frames. */
export function outfitOf(properties: readonly string[], turn: number): Outfit {
  const looks = looksOf(properties);
  const paints = looks.filter(({ look }) => look === 'tint');
  const paint = paints.at(turn % paints.length);
  const ornaments = new Set([
    ...looks.flatMap(({ look }) => (look === 'tint' || look === 'hidden' ? [] : look!)),
    ...properties.flatMap((name) => SIGNS[name] ?? []),
  ]);
  return {
    tint: paint?.color ?? null,
    tintLetter: paint ? (TINT_LETTERS[paint.name] ?? paint.name[0]) : null,
    hidden: looks.some(({ look }) => look === 'hidden'),
    ghostly: properties.includes('PHANTOM'),
    ornaments: [...ornaments],
  };
}

/** Those of its outfit, with those that things of one kind do not share. */
export function ornamentsOf(entity: Entity, outfit: Outfit, viewer: number | null): readonly Ornament[] {
  let { ornaments } = outfit;
  if (entity.holder !== null) ornaments = [...ornaments, 'link'];
  if (entity.controlled && entity.properties.includes('3D'))
    ornaments = [...ornaments, entity.id === viewer ? `sight-${entity.heading}` : 'onlooker'];
  return ornaments;
}
