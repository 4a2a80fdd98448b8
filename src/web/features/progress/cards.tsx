import './cards.css';
import type { VNode } from 'preact';
import type { Pack, Proof } from '../../../pack/types.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { packAddress, proofAddress } from '../../platform/route.ts';
import { bestWin, isChanged, isMet, nextToSolve, solvedCount } from '../../platform/shelf/progress.ts';
import { theme } from '../../platform/storage/settings.ts';
import { shelf, type ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { movesText } from '../../ui/wording.ts';
import { PackText } from '../../ui/pack-text.tsx';

export function Picture({ pack, proof }: { pack: Pack; proof: Proof }): VNode {
  return (
    <div class="picture" aria-hidden="true">
      <Thumbnail pack={pack} proof={proof} theme={theme.value} />
    </div>
  );
}

export function PackProgress({ shelved }: { shelved: ShelvedPack }): VNode {
  const solved = solvedCount(shelved);
  const total = shelved.size;
  return (
    <p class="pack-progress">
      <progress value={solved} max={total} aria-hidden="true" />
      {solved} of {total} solved
    </p>
  );
}

export function PackCard({ shelved }: { shelved: ShelvedPack }): VNode {
  const { pack, slug, origin } = shelved;
  // The tag tells a pack from the game's own, and an exported page has none of those.
  const isTagged = origin === 'mod' && shelf.value.length > 1;
  return (
    <Link class="card pack-card" to={packAddress(slug)}>
      <Picture pack={pack} proof={nextToSolve(shelved) ?? pack.proofs[0]} />
      <div class="card-text">
        <h3>
          {pack.title} {isTagged && <span class="tag">Mod</span>}
        </h3>
        {pack.description && (
          <p class="description">
            <PackText text={pack.description} />
          </p>
        )}
        <PackProgress shelved={shelved} />
      </div>
    </Link>
  );
}

/** It leads nowhere, though the proof's address still opens it. */
export function LockedCard({ proof, number }: { proof: Proof; number: number }): VNode {
  return (
    <div class="card proof-card locked">
      <div class="picture">
        <svg class="icon" viewBox="0 0 24 24" role="img" aria-label="Locked">
          <path d="M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3" />
        </svg>
      </div>
      <div class="card-text">
        <span class="number">{number}</span>
        <h3>{proof.title}</h3>
      </div>
    </div>
  );
}

export function ProofCard({
  shelved,
  proof,
  number,
}: {
  shelved: ShelvedPack;
  proof: Proof;
  number: number;
}): VNode {
  const win = bestWin(shelved, proof);
  const changed = isChanged(shelved, proof);
  return (
    <Link class="card proof-card" to={proofAddress(shelved.slug, proof.id)}>
      <Picture pack={shelved.pack} proof={proof} />
      <div class="card-text">
        <span class={win ? `number ${changed ? 'changed' : 'solved'}` : 'number'}>
          {win ? <Icon name="check" /> : number}
        </span>
        <div>
          <h3>{proof.title}</h3>
          {!win && isMet(shelved, proof) && <p>Not solved yet</p>}
          {win && (
            <p>
              Solved in {movesText(win.moves.length)}
              {changed && ', before the board changed'}
            </p>
          )}
        </div>
      </div>
    </Link>
  );
}
