import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../../play/session.ts';
import { countMoves } from '../../../save/moves.ts';
import { HOME_ADDRESS, packAddress, proofAddress } from '../../platform/route.ts';
import type { Services } from '../../platform/services.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { PackText } from '../../ui/pack-text.tsx';
import { useServices } from '../../ui/use-services.ts';
import { wonText } from '../play/outcome-cards.tsx';
import { PackProgress } from './pack-card.tsx';
import './win-card.css';

interface Destination {
  readonly to: string;
  readonly label: string;
  readonly isEnding: boolean;
}

/** Where the session's win leads. */
export function afterWin(
  { progress, edition }: Services,
  shelved: ShelvedPack,
  session: Session,
): Destination {
  const way = progress.value.wayOn(shelved, session.proof.id, session.levelState().ending);
  switch (way.kind) {
    case 'next-proof':
      return { to: proofAddress(shelved.slug, way.id), label: 'Next proof', isEnding: false };
    case 'rest-of-pack':
      return { to: packAddress(shelved.slug), label: 'Solve the rest', isEnding: true };
    case 'next-pack':
      return { to: packAddress(way.played.slug), label: 'Next pack', isEnding: true };
    case 'all-solved':
      return { to: HOME_ADDRESS, label: edition.homeLabel, isEnding: true };
  }
}

interface WinCardProps {
  shelved: ShelvedPack;
  session: Session;
  /** Buttons that stand beside the way on. */
  children: ComponentChildren;
}

export function WinCard({ shelved, session, children }: WinCardProps): VNode {
  const services = useServices();
  const { to, label, isEnding } = afterWin(services, shelved, session);
  const { title, ending } = shelved.outline;
  const moves = session.turn;
  const { win } = services.progress.value.standing(shelved, session.proof.id);
  const best = win ? countMoves(win.moves) : moves;
  return (
    <section class={isEnding && ending ? 'outcome win finale' : 'outcome win'}>
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: 14 }, (_, index) => (
          <i key={index} style={{ '--index': index }} />
        ))}
      </div>
      <span class="seal">
        <Icon name="check" />
      </span>
      <div class="outcome-text">
        <h2>{isEnding ? `The end of ${title}` : 'Proved!'}</h2>
        {isEnding && ending && (
          <p class="ending" tabIndex={0}>
            <PackText text={ending} />
          </p>
        )}
        <p>
          {wonText(moves)}
          {best < moves && ` Your best is ${best}.`}
        </p>
        {isEnding && <PackProgress shelved={shelved} />}
      </div>
      {children}
      <Link class="button primary" to={to}>
        {label} <kbd aria-hidden="true">Enter</kbd>
      </Link>
    </section>
  );
}
