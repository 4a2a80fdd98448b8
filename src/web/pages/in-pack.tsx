import type { VNode } from 'preact';
import { indexOfProof, isMap } from '../../campaign/outline.ts';
import type { Route } from '../platform/route.ts';
import { InWorld } from './in-world.tsx';
import type { MapPageProps } from './map-page.tsx';
import { ProofPage } from './proof-page.tsx';
import type { ProofPageProps } from './proof-screen.tsx';

interface InPackProps extends Omit<ProofPageProps, 'id'> {
  at: Route;
  MapTools?: MapPageProps['Tools'];
  list: VNode;
  /** For an id that the pack does not have. */
  missing: (id: string) => VNode;
}

/** The page that an address within a pack names: a proof, a map or the list. */
export function InPack({ at, list, missing, MapTools, ...props }: InPackProps): VNode {
  const { shelved } = props;
  const id = at.page === 'play' ? at.proof : undefined;
  if (id === undefined ? at.page === 'pack' && shelved.outline.maps : isMap(shelved, id))
    return (
      <InWorld shelved={shelved}>
        {({ MapPage }, pack) => <MapPage shelved={shelved} pack={pack} id={id} Tools={MapTools} />}
      </InWorld>
    );
  if (id === undefined) return list;
  return indexOfProof(shelved, id) >= 0 ? <ProofPage {...props} id={id} /> : missing(id);
}
