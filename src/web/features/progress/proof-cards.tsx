import type { VNode } from 'preact';
import type { Standing } from '../../../campaign/progress.ts';
import { countMoves } from '../../../save/moves.ts';
import { count } from '../../../text/index.ts';
import { proofAddress } from '../../platform/route.ts';
import type { LoadedProof } from '../../platform/shelf/shelf.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Thumbnail } from '../board/thumbnail.tsx';
import { BonusMark } from './bonus-mark.tsx';
import '../../ui/card.css';
import './proof-cards.css';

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

export function standingText({ win, isChanged }: Standing): string {
  if (!win) return 'Not solved yet';
  const moves = count(countMoves(win.moves), 'move');
  return isChanged ? `Solved in ${moves}, before the board changed` : `Solved in ${moves}`;
}

export function ProofCard({ slug, loaded, standing, number }: ProofCardProps): VNode {
  const { id, win, isChanged, isMet, finds } = standing;
  return (
    <Link class="card proof-card" to={proofAddress(slug, id)}>
      <Thumbnail of={loaded} />
      <div class="card-text">
        <span class={win ? `number ${isChanged ? 'changed' : 'solved'}` : 'number'}>
          {win ? <Icon name="check" /> : number}
        </span>
        <div>
          <h3 lang={loaded.pack.lang}>{loaded.proof.title}</h3>
          {isMet && <p>{standingText(standing)}</p>}
        </div>
        {finds?.bonus && <BonusMark />}
      </div>
    </Link>
  );
}
