import type { VNode } from 'preact';
import type { Proof } from '../../pack/types.ts';
import { hasWays, mayNameLevel } from '../../pack/world/ways.ts';
import { packAddress, proofAddress } from '../platform/route.ts';
import type { LoadedProof } from '../platform/shelf/shelf.ts';
import { LoadedScreen } from '../ui/message-screen.tsx';
import { useServices } from '../ui/use-services.ts';
import { InWorld } from './in-world.tsx';
import { type ProofPageProps, ProofScreen, useSession } from './proof-screen.tsx';

/** A proof that is the same wherever it stands. */
function PlainProof({ pack, proof, ...props }: ProofPageProps & LoadedProof): VNode {
  const { slug } = props.shelved;
  const from = useServices().trailOf(props.shelved).entrances.get(props.id)?.from;
  const out = from === undefined ? packAddress(slug) : proofAddress(slug, from);
  return <ProofScreen {...props} session={useSession(pack, proof)} out={out} />;
}

export function ProofPage(props: ProofPageProps): VNode {
  const { shelved, id } = props;
  const isPlaced = ({ level }: Proof): boolean =>
    hasWays(level) || (shelved.outline.maps !== undefined && mayNameLevel(level));
  return (
    <LoadedScreen part={shelved.proof(id)}>
      {(loaded) =>
        isPlaced(loaded.proof) ? (
          <InWorld shelved={shelved}>
            {({ PlacedProof }, pack) => <PlacedProof {...props} pack={pack} />}
          </InWorld>
        ) : (
          <PlainProof {...props} {...loaded} />
        )
      }
    </LoadedScreen>
  );
}
