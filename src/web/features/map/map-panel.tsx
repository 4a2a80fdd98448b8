import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { World } from '../../../pack/world/world.ts';
import { listAddress } from '../../platform/route.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { useServices } from '../../ui/use-services.ts';
import { PackProgress } from '../progress/pack-card.tsx';
import { ChangedLevels } from './changed-levels.tsx';
import './map-panel.css';

interface MapPanelProps {
  shelved: ShelvedPack;
  world: World;
  id: string;
  tools?: VNode;
}

/** Beside a map: how far the player is, and the ways to the list and to what has changed. */
export function MapPanel({ shelved, world, id, tools }: MapPanelProps): VNode {
  const { input } = useServices();
  const [isListing, setListing] = useState(false);
  const changed = world.linksOn(id).filter((each) => world.board(each) && world.remainsOf(each));
  return (
    <div class="map-panel">
      <PackProgress shelved={shelved} />
      <Link class="button" to={listAddress(shelved.slug)}>
        <Icon name="list" /> <span>All proofs</span> <kbd aria-hidden="true">{input.keyLabel('list')}</kbd>
      </Link>
      {tools}
      {changed.length > 0 && (
        <Button onPress={() => setListing(true)}>
          <Icon name="undo" /> <span>Turn back…</span>
        </Button>
      )}
      {changed.length > 0 && isListing && (
        <Dialog title="What levels became" onClose={() => setListing(false)}>
          <ChangedLevels shelved={shelved} world={world} ids={changed} />
        </Dialog>
      )}
    </div>
  );
}
