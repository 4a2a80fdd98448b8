import type { VNode } from 'preact';
import { nameRemains } from '../../../campaign/news.ts';
import type { Standing } from '../../../campaign/progress.ts';
import { isPlainIcon } from '../../../campaign/recorder.ts';
import type { Proof } from '../../../pack/types.ts';
import type { World } from '../../../pack/world/world.ts';
import type { IconEntity } from '../../../play/map-walk.ts';
import type { Session } from '../../../play/session.ts';
import { andList } from '../../../text/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { BonusMark } from '../progress/bonus-mark.tsx';
import { standingText } from '../progress/proof-cards.tsx';
import { mapTally } from './map-tally.ts';
import './way-cards.css';

interface WayCardProps {
  /** What Enter leads to. */
  boards: readonly Proof[];
  /** If that is one board. */
  standing: Standing | undefined;
  world: World;
  /** The cursor is on it, or Enter leads on to it, or out of this map. */
  where: 'here' | 'on' | 'out';
  remark: string;
  onGo: () => void;
}

export function WayCard({ boards, standing, world, where, remark, onGo }: WayCardProps): VNode {
  const map = boards.length === 1 ? world.map(boards[0].id) : undefined;
  const detail = map ? mapTally(world, map) : standing && standingText(standing);
  const titles = andList(boards.map(({ title }) => title));
  return (
    <section class="outcome way-card">
      <div class="outcome-text">
        {boards.length > 0 && (
          <h2>
            {{ here: titles, on: `Next: ${titles}`, out: `Back to ${titles}` }[where]}{' '}
            {standing?.finds?.bonus && <BonusMark />}
          </h2>
        )}
        <p class={remark ? 'news' : undefined}>{remark || detail}</p>
      </div>
      {boards.length > 0 && (
        <Button class="primary" onPress={onGo}>
          {where === 'here' && !map ? 'Play' : 'Go'} <kbd aria-hidden="true">Enter</kbd>
        </Button>
      )}
    </section>
  );
}

export function PuzzleCard({ boards, remark }: Pick<WayCardProps, 'boards' | 'remark'>): VNode {
  return (
    <section class="outcome way-card">
      <div class="outcome-text">
        <h2>No path leads to {andList(boards.map(({ title }) => title))}</h2>
        <p class={remark ? 'news' : undefined}>{remark || 'This map is a puzzle too.'}</p>
      </div>
    </section>
  );
}

interface ChoiceDialogProps {
  icons: readonly IconEntity[];
  onChoose: (icon: IconEntity) => void;
  onClose: () => void;
}

/** For a cell that holds several icons. */
export function ChoiceDialog({ icons, onChoose, onClose }: ChoiceDialogProps): VNode {
  return (
    <Dialog title="Which way?" class="way-choices" onClose={onClose}>
      {icons.map((entity) => (
        <Button key={entity.id} onPress={() => onChoose(entity)}>
          {entity.icon.title}
        </Button>
      ))}
    </Dialog>
  );
}

export function DiscoveryCard({ session, children }: { session: Session; children: VNode }): VNode {
  const { remains } = session.levelState();
  const isItself = isPlainIcon(remains);
  return (
    <section class="outcome win discovery">
      <div class="outcome-text">
        <h2>{isItself ? 'The level is itself again' : `The level became ${nameRemains(remains)}`}</h2>
        <p>
          {isItself
            ? 'Its icon is back on the map.'
            : 'So did its icon on the map. You can always turn it back.'}
        </p>
      </div>
      {session.canUndo && (
        <Button class="round" label="Take it back" onPress={() => session.undo()}>
          <Icon name="undo" />
        </Button>
      )}
      {children}
    </section>
  );
}
