import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Pack } from '../../pack/types.ts';
import { useItinerary } from '../features/map/use-itinerary.ts';
import { useWays } from '../features/map/use-ways.tsx';
import { packAddress, proofAddress } from '../platform/route.ts';
import { alone } from '../platform/shelf/shelf.ts';
import { useServices } from '../ui/use-services.ts';
import { type ProofPageProps, ProofScreen, useSession } from './proof-screen.tsx';

/** A proof that holds icons, or whose rules could see or change its own. It stays as it was when it was entered. */
export function PlacedProof({ pack, ...props }: ProofPageProps & { pack: Pack }): VNode {
  const { shelved, id } = props;
  const trail = useServices().trailOf(shelved);
  const itinerary = useItinerary(shelved, pack);
  const loaded = useMemo(
    () => alone(pack, itinerary.world.standing(id, { surroundings: trail.entrances.get(id)?.surroundings })),
    [pack],
  );
  const session = useSession(loaded.pack, loaded.proof);
  const parent = itinerary.parentOf(id);
  const out = parent === undefined ? packAddress(shelved.slug) : proofAddress(shelved.slug, parent);
  return (
    <ProofScreen
      {...props}
      session={session}
      out={out}
      ways={useWays({ shelved, session, itinerary, out })}
    />
  );
}
