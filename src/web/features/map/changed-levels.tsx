import type { VNode } from 'preact';
import { nameRemains } from '../../../campaign/news.ts';
import { changeIcon } from '../../../campaign/recorder.ts';
import type { World } from '../../../pack/world/world.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Button } from '../../ui/button.tsx';
import { useServices } from '../../ui/use-services.ts';
import './changed-levels.css';

interface ChangedLevelsProps {
  shelved: ShelvedPack;
  world: World;
  /** Those that have become something. */
  ids: readonly string[];
}

/** The way back for each, since a rule of the map may have put its icon out of reach. */
export function ChangedLevels({ shelved, world, ids }: ChangedLevelsProps): VNode {
  const { ledger } = useServices();
  return (
    <ul class="changed-levels">
      {ids.map((id) => {
        const { title } = world.board(id)!;
        return (
          <li key={id}>
            <span>{`“${title}” became ${nameRemains(world.remainsOf(id)!)}.`}</span>
            <Button onPress={() => changeIcon(ledger, shelved, id, null)}>
              Turn <span class="unseen">{`${title} `}</span>back
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
