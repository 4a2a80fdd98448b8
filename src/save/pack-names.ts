// An added pack is stored under a name, which its progress shares. The name is the pack's id or, where that
// belongs to another pack, the id with a number after a dot. No id has a dot.
import type { Pack } from '../pack/types.ts';

/** Ends the id of a new pack, at random, and that of a Keke set with a family. */
export const ID_ENDING = /-[0-9a-f]{8}$/;

export function idOfName(name: string): string {
  return name.split('.')[0];
}

/** The id that a Keke set shares with others from files of its name, and had before boards were part of it. */
export function familyOf(pack: Pick<Pack, 'id' | 'family'>): string {
  return pack.family ?? pack.id;
}

/** The id in a name, and the family that it would have as a Keke set's. */
export function idsInName(name: string): string[] {
  return [idOfName(name), idOfName(name).replace(ID_ENDING, '')];
}

export function isNameFor(name: string, pack: Pack): boolean {
  return pack.family === undefined ? idOfName(name) === pack.id : idsInName(name).includes(pack.family);
}

export function freeName(id: string, isTaken: (name: string) => boolean): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? id : `${id}.${number}`;
    if (!isTaken(name)) return name;
  }
}
