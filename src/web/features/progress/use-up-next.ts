import { useMemo } from 'preact/hooks';
import { atHand, onDemand } from '../../platform/on-demand.ts';
import { packAddress, proofAddress } from '../../platform/route.ts';
import { alone, type LoadedProof, type ShelvedPack } from '../../platform/shelf/shelf.ts';
import { useLoaded } from '../../ui/loaded.tsx';
import { useServices } from '../../ui/use-services.ts';

const itineraries = onDemand(() => import('../../../campaign/itinerary.ts'));
const NOTHING = atHand(null);

interface UpNext {
  readonly address: string;
  /** Once it has come. */
  readonly board: LoadedProof | undefined;
}

/** Where carrying on in a pack leads: to the proof `id`, or to the map that the player was last on. */
export function useUpNext(shelved: ShelvedPack, id: string): UpNext {
  const { progress, trailOf } = useServices();
  const isOnMap = progress.value.resumesOnMap(shelved, id);
  const cover = !isOnMap && shelved.cover?.proof.id === id ? shelved.cover : undefined;
  const proof = useLoaded<LoadedProof | null>(isOnMap || cover ? NOTHING : shelved.proof(id)).value;
  const pack = useLoaded(isOnMap ? shelved.whole : NOTHING).value;
  const code = useLoaded(isOnMap ? itineraries : NOTHING).value;
  const map = useMemo(() => {
    if (!pack || !code) return undefined;
    const itinerary = new code.Itinerary(pack, shelved, progress.value, trailOf(shelved));
    const shown = itinerary.currentMap();
    return alone(pack, itinerary.world.standing(shown, { at: itinerary.arrivalOn(shown) }));
  }, [pack, code, progress.value]);
  return {
    address: isOnMap ? packAddress(shelved.slug) : proofAddress(shelved.slug, id),
    board: cover ?? proof ?? map,
  };
}
