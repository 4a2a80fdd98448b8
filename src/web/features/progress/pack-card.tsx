import type { VNode } from 'preact';
import { everyBoard } from '../../../pack/world/ways.ts';
import { count } from '../../../text/index.ts';
import { packAddress } from '../../platform/route.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Link } from '../../ui/link.tsx';
import { PackText } from '../../ui/pack-text.tsx';
import { useServices } from '../../ui/use-services.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { useUpNext } from './use-up-next.ts';
import '../../ui/card.css';
import './pack-card.css';

export function PackProgress({ shelved }: { shelved: ShelvedPack }): VNode {
  const progress = useServices().progress.value;
  const solved = progress.solvedIn(shelved);
  const bonuses = progress.outcomes(shelved).bonuses.size;
  const total = shelved.outline.proofs.length;
  return (
    <p class="pack-progress">
      <progress value={solved} max={total} aria-hidden="true" />
      {`${solved} of ${total} solved`}
      {bonuses > 0 && `, ${count(bonuses, 'bonus', 'bonuses')}`}
    </p>
  );
}

export function PackCard({ shelved }: { shelved: ShelvedPack }): VNode {
  const { shelf, progress } = useServices();
  const { outline, slug, origin } = shelved;
  const pictured = useUpNext(shelved, progress.value.nextToSolve(shelved) ?? everyBoard(outline)[0].id);
  // The tag tells a pack from the game's own, and an exported page has none of those.
  const isTagged = origin === 'mod' && shelf.value.length > 1;
  return (
    <Link class="card pack-card" to={packAddress(slug)}>
      <Thumbnail of={pictured.board} isCover />
      <div class="card-text">
        <h3>
          {outline.title} {isTagged && <span class="tag">Mod</span>}
        </h3>
        {outline.description && (
          <p class="description">
            <PackText text={outline.description} lang={outline.lang} />
          </p>
        )}
        <PackProgress shelved={shelved} />
      </div>
    </Link>
  );
}
