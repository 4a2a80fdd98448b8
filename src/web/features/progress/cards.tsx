import './cards.css';
import type { VNode } from 'preact';
import type { Standing } from '../../../campaign/progress.ts';
import { packAddress, proofAddress } from '../../platform/route.ts';
import type { LoadedProof, ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { useLoaded } from '../../ui/loaded.tsx';
import { PackText } from '../../ui/pack-text.tsx';
import { useServices } from '../../ui/use-services.ts';
import { movesText } from '../../ui/wording.ts';
import { Thumbnail } from '../board/thumbnail.tsx';

export function PackProgress({ shelved }: { shelved: ShelvedPack }): VNode {
  const solved = useServices().progress.value.solvedIn(shelved);
  const total = shelved.outline.proofs.length;
  return (
    <p class="pack-progress">
      <progress value={solved} max={total} aria-hidden="true" />
      {`${solved} of ${total} solved`}
    </p>
  );
}

export function PackCard({ shelved }: { shelved: ShelvedPack }): VNode {
  const { shelf, progress } = useServices();
  const { outline, slug, origin } = shelved;
  const pictured = useLoaded(shelved.proof(progress.value.nextToSolve(shelved) ?? outline.proofs[0].id));
  // The tag tells a pack from the game's own, and an exported page has none of those.
  const isTagged = origin === 'mod' && shelf.value.length > 1;
  return (
    <Link class="card pack-card" to={packAddress(slug)}>
      <Thumbnail of={pictured.value} />
      <div class="card-text">
        <h3>
          {outline.title} {isTagged && <span class="tag">Mod</span>}
        </h3>
        {outline.description && (
          <p class="description">
            <PackText text={outline.description} />
          </p>
        )}
        <PackProgress shelved={shelved} />
      </div>
    </Link>
  );
}

/** It leads nowhere, though the proof's address still opens it. */
export function LockedCard({ title, number }: { title: string; number: number }): VNode {
  return (
    <div class="card proof-card locked">
      <div class="picture">
        <svg class="icon" viewBox="0 0 24 24" role="img" aria-label="Locked">
          <path d="M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3" />
        </svg>
      </div>
      <div class="card-text">
        <span class="number">{number}</span>
        <h3>{title}</h3>
      </div>
    </div>
  );
}

interface ProofCardProps {
  slug: string;
  loaded: LoadedProof;
  standing: Standing;
  number: number;
}

function standingText({ win, isChanged }: Standing): string {
  if (!win) return 'Not solved yet';
  const moves = movesText(win.moves.length);
  return isChanged ? `Solved in ${moves}, before the board changed` : `Solved in ${moves}`;
}

export function ProofCard({ slug, loaded, standing, number }: ProofCardProps): VNode {
  const { id, win, isChanged, isMet } = standing;
  return (
    <Link class="card proof-card" to={proofAddress(slug, id)}>
      <Thumbnail of={loaded} />
      <div class="card-text">
        <span class={win ? `number ${isChanged ? 'changed' : 'solved'}` : 'number'}>
          {win ? <Icon name="check" /> : number}
        </span>
        <div>
          <h3>{loaded.proof.title}</h3>
          {isMet && <p>{standingText(standing)}</p>}
        </div>
      </div>
    </Link>
  );
}
