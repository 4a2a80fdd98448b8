import type { PackMap, Proof, Vocabulary } from '../types.ts';
import { layoutOf } from './layout.ts';
import { everyBoard } from './ways.ts';

export interface Atlas extends Vocabulary {
  readonly proofs: readonly Proof[];
  readonly maps?: readonly PackMap[];
}

/** How a pack's boards lead to each other, whatever the player has done. */
export class Links {
  readonly proofs: ReadonlyMap<string, Proof>;
  readonly maps: ReadonlyMap<string, PackMap>;
  /** Of the proofs, from 1. */
  readonly numbers: ReadonlyMap<string, number>;
  /** The first map, and whatever else is open with no icon. */
  readonly starts: readonly string[];
  /** For each id, the boards that have an icon of it. */
  readonly holders = new Map<string, string[]>();
  /** Of those, the nearest to the first map. These form a tree. */
  readonly homes = new Map<string, string>();
  /** The boards that have icons, each after all that lie within it. */
  readonly innermostFirst: readonly string[];

  constructor(atlas: Atlas) {
    this.proofs = new Map(atlas.proofs.map((proof) => [proof.id, proof]));
    this.maps = new Map(atlas.maps?.map((map) => [map.id, map]));
    this.numbers = new Map(atlas.proofs.map(({ id }, index) => [id, index + 1]));
    for (const { id } of everyBoard(atlas)) {
      for (const to of this.on(id)) if (!this.holders.get(to)?.push(id)) this.holders.set(to, [id]);
    }
    const needNoIcon = atlas.maps
      ? [atlas.maps[0], ...[...atlas.maps, ...atlas.proofs].filter(({ open }) => open)]
      : [];
    this.starts = needNoIcon.map(({ id }) => id);
    const met = new Set<string>();
    for (const start of this.starts) {
      const queue = met.has(start) ? [] : [start];
      met.add(start);
      for (const from of queue) {
        for (const to of this.on(from))
          if (!met.has(to) && met.add(to) && queue.push(to)) this.homes.set(to, from);
      }
    }
    const all = new Set([...met, ...everyBoard(atlas).map(({ id }) => id)]);
    this.innermostFirst = [...all].filter((id) => this.on(id).length > 0).reverse();
  }

  board(id: string): Proof | PackMap | undefined {
    return this.proofs.get(id) ?? this.maps.get(id);
  }

  on(id: string): readonly string[] {
    const board = this.board(id);
    return board ? layoutOf(board.level).links : [];
  }

  /** Whether a player who has been in `id` must have come by `holder`. A way back, or a second icon, proves nothing. */
  isOnlyWayTo(holder: string, id: string): boolean {
    const isInside = (other: string): boolean => {
      let at: string | undefined = other;
      while (at !== undefined && at !== id) at = this.homes.get(at);
      return at === id;
    };
    return this.holders.get(id)?.every((other) => (other === holder) !== isInside(other)) ?? false;
  }
}

const known = new WeakMap<Atlas, Links>();

export function linksOf(atlas: Atlas): Links {
  if (!known.has(atlas)) known.set(atlas, new Links(atlas));
  return known.get(atlas)!;
}
