import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../../play/session.ts';
import { countMoves } from '../../../save/moves.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { HOME_ADDRESS, packAddress, proofAddress } from '../../platform/route.ts';
import type { Services } from '../../platform/services.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PackText } from '../../ui/pack-text.tsx';
import { useServices } from '../../ui/use-services.ts';
import { comparedWithBest, wonText } from '../play/outcome-cards.tsx';
import { PackProgress } from './pack-card.tsx';
import './win-card.css';

const parade = onDemand(() => import('./parade.tsx'));

interface Destination {
  readonly to: string;
  readonly label: string;
  readonly isEnding: boolean;
}

/** Where the session's win leads. `out` is where leaving it would. */
export function afterWin(
  { progress, edition }: Services,
  shelved: ShelvedPack,
  session: Session,
  out: string,
): Destination {
  const way = progress.value.wayOn(shelved, session.proof.id, session.levelState().ending);
  switch (way.kind) {
    case 'next-proof':
      return { to: proofAddress(shelved.slug, way.id), label: 'Next proof', isEnding: false };
    case 'map':
      return { to: out, label: out === HOME_ADDRESS ? edition.homeLabel : 'To the map', isEnding: false };
    case 'rest-of-pack':
      return { to: out, label: 'Solve the rest', isEnding: true };
    case 'next-pack':
      return { to: packAddress(way.played.slug), label: 'Next pack', isEnding: true };
    case 'all-solved':
      return { to: HOME_ADDRESS, label: edition.homeLabel, isEnding: true };
  }
}

interface WinCardProps {
  shelved: ShelvedPack;
  session: Session;
  /** Where leaving the board leads. */
  out: string;
  /** Buttons that stand beside the way on. */
  children?: ComponentChildren;
}

export function WinCard({ shelved, session, out, children }: WinCardProps): VNode {
  const services = useServices();
  const { to, label, isEnding } = afterWin(services, shelved, session, out);
  const { title, ending, secondEnding } = session.pack;
  const { outro, solution } = session.proof;
  const isSecond = session.levelState().allDone && secondEnding;
  const lastWords = isEnding && (isSecond || ending);
  const story = [outro, lastWords].filter(Boolean).join('\n');
  const moves = session.turn;
  const { win } = services.progress.value.standing(shelved, session.proof.id);
  const best = win ? countMoves(win.moves) : moves;
  return (
    <section class={isEnding ? 'outcome win told finale' : story ? 'outcome win told' : 'outcome win'}>
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: 14 }, (_, index) => (
          <i key={index} style={{ '--index': index }} />
        ))}
      </div>
      <span class="seal">
        <Icon name="check" />
      </span>
      <div class="outcome-text">
        {isEnding && (
          <Loaded part={parade} failed={() => null}>
            {({ Parade }) => <Parade pack={session.pack} />}
          </Loaded>
        )}
        <h2>{isEnding ? `The ${isSecond ? 'other ' : ''}end of ${title}` : 'Proved!'}</h2>
        {story && (
          <p class="ending" tabIndex={0}>
            <PackText text={story} lang={session.pack.lang} />
          </p>
        )}
        <p class={moves < (solution?.length ?? 0) ? 'record' : undefined}>
          {[
            wonText(moves),
            best < moves && `Your best is ${best}.`,
            comparedWithBest(moves, solution?.length),
          ]
            .filter(Boolean)
            .join(' ')}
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
