import type { VNode } from 'preact';
import type { Session } from '../../../play/session.ts';
import { HOME_ADDRESS, packAddress, proofAddress } from '../../platform/route.ts';
import { ShareButton } from '../share/share-button.tsx';
import { bestWin, solvedCount } from '../../platform/shelf/progress.ts';
import { HOME_LABEL, shelf, type ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { movesText } from '../../ui/wording.ts';
import { PackProgress } from './cards.tsx';
import { PackText } from '../../ui/pack-text.tsx';

function isEnding({ pack, size }: ShelvedPack, session: Session): boolean {
  return session.levelState().ending || session.proof === pack.proofs[size - 1];
}

function isUnfinished(shelved: ShelvedPack): boolean {
  return solvedCount(shelved) < shelved.size;
}

/** Where a win leads: the next proof or, after the ending, whatever is left to solve. */
export function wayOn(shelved: ShelvedPack, session: Session): { to: string; label: string } {
  const { pack, slug } = shelved;
  if (!isEnding(shelved, session)) {
    const next = pack.proofs[pack.proofs.indexOf(session.proof) + 1];
    return { to: proofAddress(slug, next.id), label: 'Next proof' };
  }
  if (isUnfinished(shelved)) return { to: packAddress(slug), label: 'Solve the rest' };
  const unfinished = shelf.value.find(isUnfinished);
  if (unfinished) return { to: packAddress(unfinished.slug), label: 'Next pack' };
  return { to: HOME_ADDRESS, label: HOME_LABEL };
}

export function WinCard({ shelved, session }: { shelved: ShelvedPack; session: Session }): VNode {
  const ending = isEnding(shelved, session);
  const moves = session.turn;
  const best = bestWin(shelved, session.proof)?.moves.length ?? moves;
  const { to, label } = wayOn(shelved, session);
  return (
    <section class={ending && shelved.pack.ending ? 'outcome win finale' : 'outcome win'}>
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: 14 }, (_, index) => (
          <i key={index} style={{ '--index': index }} />
        ))}
      </div>
      <span class="seal">
        <Icon name="check" />
      </span>
      <div class="outcome-text">
        <h2>{ending ? `The end of ${shelved.pack.title}` : 'Proved!'}</h2>
        {ending && shelved.pack.ending && (
          <p class="ending" tabIndex={0}>
            <PackText text={shelved.pack.ending} />
          </p>
        )}
        <p>
          Won in {movesText(moves)}.{best < moves && ` Your best is ${best}.`}
        </p>
        {ending && <PackProgress shelved={shelved} />}
      </div>
      <ShareButton session={session} />
      <Link class="button primary" to={to}>
        {label} <kbd aria-hidden="true">Enter</kbd>
      </Link>
    </section>
  );
}
