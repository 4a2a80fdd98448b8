import { wordInfo, type Entity } from '../engine/index.ts';
import { showsGlyph, terrainOf, type Terrain } from '../pack/terrain.ts';
import type { Palette, PaletteEntry } from '../pack/types.ts';
import type { TerrainFigure } from './types.ts';

/** Things that join each other: one noun with one list of properties. */
interface Patch {
  readonly terrain: Terrain;
  readonly entry: PaletteEntry;
  readonly isApart: boolean;
  readonly cells: Uint8Array;
  readonly figures: Map<number, TerrainFigure>;
}

function isAptToMove({ controlled, properties }: Entity): boolean {
  return (
    controlled ||
    properties.some((name) => name === 'PUSH' || name === 'PULL' || wordInfo(name)?.does?.moves === 'walks')
  );
}

/** A tile's colour is pale, so it colours only a bed, or terrain that the author has chosen. */
function colorOf(entry: PaletteEntry, terrain: Terrain): string | null {
  return (entry.terrain ?? terrain === 'bed') ? (entry.color ?? null) : null;
}

/** How one object looks away from any board, if that is not as its glyph. */
export function loneTerrainOf(entry: PaletteEntry | undefined): TerrainFigure | undefined {
  const terrain = entry && !showsGlyph(entry) && terrainOf(entry);
  return terrain
    ? { kind: 'terrain', terrain, color: colorOf(entry, terrain), joints: 0, isOdd: false, isLoose: true }
    : undefined;
}

/** Works out how one board's terrain joins up. */
export class Terrains {
  readonly #patches = new Map<Entity, Patch | undefined>();
  /** Those that lie on other terrain. */
  readonly #piled = new Set<Entity>();
  /** The board has a border of one cell, so that no row touches the next. */
  readonly #pitch: number;
  readonly #around: readonly number[];

  constructor(entities: readonly Entity[], palette: Palette, width: number, height: number) {
    const pitch = (this.#pitch = width + 2);
    this.#around = [1, pitch + 1, pitch, pitch - 1, -1, -pitch - 1, -pitch, 1 - pitch];
    const kinds = new Map<string, Patch | undefined>();
    const lowest = Array<Entity>(pitch * (height + 2));
    let last: Entity | undefined;
    let patch: Patch | undefined;
    for (const entity of entities) {
      if (entity.word) continue;
      if (entity.name !== last?.name || entity.properties !== last.properties) {
        const kind = `${entity.name} ${entity.properties.join()}`;
        const entry: PaletteEntry | undefined = palette[entity.name];
        const terrain = entry && terrainOf(entry);
        if (!kinds.has(kind))
          kinds.set(
            kind,
            terrain && {
              terrain,
              entry,
              isApart: isAptToMove(entity),
              cells: new Uint8Array(lowest.length),
              figures: new Map(),
            },
          );
        [last, patch] = [entity, kinds.get(kind)];
      }
      if (!patch) continue;
      this.#patches.set(entity, patch);
      const cell = this.#cellOf(entity);
      if (patch.isApart) continue;
      if (patch.terrain !== 'bed' && !entity.properties.includes('HIDE')) {
        const below = this.#patches.get(lowest[cell]);
        // Paving goes beneath, since on top it would hide the wall or the water that matters.
        if (below && (patch.terrain !== 'paving' || below.terrain === 'paving')) {
          this.#piled.add(entity);
          continue;
        }
        if (below) {
          below.cells[cell] = 0;
          this.#piled.add(lowest[cell]);
        }
        lowest[cell] = entity;
      }
      patch.cells[cell] = 1;
    }
  }

  /** Undefined for a thing that is no terrain. */
  figureOf(entity: Entity, tint: string | null): TerrainFigure | undefined {
    const patch = this.#patches.get(entity);
    if (!patch) return undefined;
    const { terrain, entry, cells, figures } = patch;
    const isLoose = patch.isApart || this.#piled.has(entity);
    const cell = this.#cellOf(entity);
    let joints = 0;
    for (let side = 0; side < 8 && !isLoose; side++) joints |= cells[cell + this.#around[side]] << side;
    // A diagonal counts only between two sides, which leaves 47 shapes of the 256.
    joints &= 0x55 | ((joints << 1) & ((joints >> 1) | (joints << 7)));
    // One cloud by itself is best drawn as its emoji is.
    if (joints === 0 && terrain === 'cloud' && !entry.terrain) return undefined;
    const isOdd = (entity.x + entity.y) % 2 === 1;
    const key = joints * 4 + Number(isOdd) * 2 + Number(isLoose);
    if (!figures.has(key)) {
      figures.set(key, {
        kind: 'terrain',
        terrain,
        color: tint ?? colorOf(entry, terrain),
        joints,
        isOdd,
        isLoose,
      });
    }
    return figures.get(key);
  }

  #cellOf({ x, y }: Entity): number {
    return (y + 1) * this.#pitch + x + 1;
  }
}
