import type { PackMap } from '../types.ts';
import { World, type Atlas } from '../world/world.ts';

/** A board that names no place is in that of the nearest map above it that does. */
export function withMapPlaces<Boards extends Atlas>(atlas: Boards): Boards {
  if (!atlas.maps) return atlas;
  const world = new World(atlas);
  const placed = <Board extends PackMap>(board: Board): Board => {
    const mapPlace = world
      .boardsAbove(board.id)
      .map((id) => world.board(id)?.place)
      .find(Boolean);
    if (mapPlace === board.mapPlace) return board;
    const { mapPlace: _, ...bare } = board;
    return (mapPlace ? { ...bare, mapPlace } : bare) as Board;
  };
  return { ...atlas, proofs: atlas.proofs.map(placed), maps: atlas.maps.map(placed) };
}
