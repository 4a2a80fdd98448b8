import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Itinerary } from '../../../campaign/itinerary.ts';
import { newsOf } from '../../../campaign/news.ts';
import type { Pack } from '../../../pack/types.ts';
import { World } from '../../../pack/world/world.ts';
import { cursorsOf } from '../../../play/map-walk.ts';
import { Session } from '../../../play/session.ts';
import { alone, type ShelvedPack } from '../../platform/shelf/shelf.ts';
import { useServices } from '../../ui/use-services.ts';

interface MapSession {
  readonly session: Session;
  /** The map as the player last saw it, and what has happened since. */
  readonly earlier: Session | undefined;
  readonly news: readonly string[];
  /** The icon that the player has just come out of. */
  readonly justLeft: string | undefined;
}

/** The map starts afresh when progress or an edit changes a piece of it, and its cursor then stays where it is. */
export function useMapSession(
  shelved: ShelvedPack,
  pack: Pack,
  itinerary: Itinerary,
  id: string,
): MapSession {
  const { progress, trailOf } = useServices();
  const trail = trailOf(shelved);
  const { world } = itinerary;
  const previous = useRef<Session>(null);
  const standing = useMemo(() => JSON.stringify(world.standing(id).level.pieces), [world]);
  const pieces = useRef(standing);
  // Its own win may open one of its gates, which must not take the win off the screen.
  if (previous.current?.status !== 'won') pieces.current = standing;
  const made = useMemo((): MapSession => {
    const at = (previous.current && cursorsOf(previous.current).at(0)) ?? itinerary.arrivalOn(id);
    const arrival = { at, surroundings: trail.entrances.get(id)?.surroundings };
    const open = (within: World): Session => {
      const loaded = alone(pack, within.standing(id, arrival));
      // The hints ask the pack whether this board is a map.
      return new Session({ ...loaded.pack, maps: [loaded.proof] }, loaded.proof, trail.facings.get(id));
    };
    const seen = trail.seen.get(id) ?? trail.since;
    const before = seen && seen !== progress.value ? new World(pack, seen.outcomes(shelved)) : undefined;
    previous.current = open(world);
    return {
      session: previous.current,
      earlier: before && open(before),
      news: before ? newsOf(id, before, world) : [],
      justLeft: trail.shown,
    };
  }, [pack, pieces.current]);
  useLayoutEffect(() => void trail.seen.set(id, progress.value), [progress.value]);
  return made;
}
