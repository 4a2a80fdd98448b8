import { useMemo } from 'preact/hooks';
import { Itinerary } from '../../../campaign/itinerary.ts';
import type { Pack } from '../../../pack/types.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { useServices } from '../../ui/use-services.ts';

/** The pack's world as progress stands now. */
export function useItinerary(shelved: ShelvedPack, pack: Pack): Itinerary {
  const { progress, trailOf } = useServices();
  return useMemo(
    () => new Itinerary(pack, shelved, progress.value, trailOf(shelved)),
    [pack, progress.value],
  );
}
