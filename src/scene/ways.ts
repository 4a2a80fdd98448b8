import type { Entity, Heading } from '../engine/index.ts';
import { artOf, BUILT_IN_PALETTE } from '../pack/palette.ts';
import type { Palette } from '../pack/types.ts';
import { isWay } from '../pack/world/ways.ts';
import type { Way, WayFigure } from './types.ts';

/** In the order of a row-major board's offsets below. */
const SIDES: readonly Heading[] = ['right', 'down', 'left', 'up'];

/** How one board's icons, paths and cursors look. */
export class WayLooks {
  readonly #entities: readonly Entity[];
  readonly #palette: Palette;
  /** One more than the board's width, so that no row touches the next. */
  readonly #pitch: number;
  #cells: Set<number> | undefined;
  #cursors: Entity[] | undefined;

  constructor(entities: readonly Entity[], palette: Palette, width: number) {
    this.#entities = entities;
    this.#palette = palette;
    this.#pitch = width + 1;
  }

  /** Undefined for a thing that looks as it would on any board. A pack's own LINE or CURSOR does. */
  figureOf(entity: Entity): WayFigure | undefined {
    const { name, word, icon } = entity;
    if (word) return undefined;
    if (name === 'LEVEL' && icon) {
      const picture = artOf(this.#palette[icon.picture ?? '']);
      // What stands on an icon is easier to see on a bare one.
      const isBare = this.#isUnderCursor(entity);
      const label = picture ? null : isBare ? '' : (icon.label ?? '');
      return {
        kind: 'way',
        glyph: (!isBare && picture) || null,
        way: { shape: 'plate', state: icon.state, label },
      };
    }
    if ((name !== 'LINE' && name !== 'CURSOR') || this.#palette[name]?.glyph !== BUILT_IN_PALETTE[name].glyph)
      return undefined;
    return {
      kind: 'way',
      glyph: null,
      way: name === 'LINE' ? { shape: 'trail', joints: this.#jointsOf(entity) } : { shape: 'cursor' },
    };
  }

  #isUnderCursor({ x, y }: Entity): boolean {
    this.#cursors ??= this.#entities.filter(
      ({ name, icon, properties }) => properties.includes('SELECT') && !icon && name !== 'CURSOR',
    );
    return this.#cursors.some((cursor) => cursor.x === x && cursor.y === y);
  }

  #jointsOf({ x, y }: Entity): Heading[] {
    const pitch = this.#pitch;
    const cells = (this.#cells ??= new Set(this.#entities.filter(isWay).map((way) => way.y * pitch + way.x)));
    return SIDES.filter((_, side) => cells.has(y * pitch + x + [1, pitch, -1, -pitch][side]));
  }
}

export function plaqueOf({ name, word, icon, path }: Entity): Way | null {
  if (path?.gate) return { shape: 'gate', gate: path.gate, isShut: path.state !== 'open' };
  if (!icon) return null;
  const isOnPlate = name === 'LEVEL' && !word && icon.picture === undefined;
  const isChanged = name !== 'LEVEL' || word;
  const label = isOnPlate ? null : (icon.label ?? (isChanged ? '' : null));
  return { shape: 'tag', state: icon.state, label, hasBonus: icon.hasBonus ?? false };
}
