import type { VNode } from 'preact';
import type { Move } from '../../../engine/index.ts';
import { strokeName, strokesOf } from '../../../play/actions.ts';
import { Guide, type Hint, isSearching } from '../../../play/hints/guide.ts';
import { bodyOf, offerText, titleOf } from '../../../play/hints/hint-text.ts';
import type { Session } from '../../../play/session.ts';
import { BackgroundSolver } from '../../platform/workers/background-solver.ts';
import { Button, singlePresses } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PackText } from '../../ui/pack-text.tsx';
import { StrokeIcon } from '../../ui/stroke-icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import { ReplayControls } from '../replay/replay-controls.tsx';
import { PhraseView } from '../rules/phrase-view.tsx';
import './hint-panel.css';

export function startGuide(session: Session): Guide {
  const solver = new BackgroundSolver();
  return new Guide(session, {
    diagnose: (play) => solver.diagnose(play),
    cancel: () => solver.cancel(),
    close: () => solver.close(),
  });
}

function MoveList({ moves, played }: { moves: readonly Move[]; played: number }): VNode {
  return (
    <ol class="hint-moves">
      {moves.map((move, index) => (
        <li key={index} class={index < played ? 'played' : ''} aria-current={index === played && 'step'}>
          {strokesOf(move).map((stroke) => (
            <StrokeIcon key={stroke} stroke={stroke} />
          ))}
          <span class="unseen">{strokesOf(move).map(strokeName).join(' and ')}</span>
        </li>
      ))}
    </ol>
  );
}

function HintBody({ hint, session }: { hint: Hint; session: Session }): VNode {
  if (hint.kind === 'author')
    return <PackText text={session.proof.hints[hint.index]} lang={session.pack.lang} />;
  if (hint.kind === 'moves') return <MoveList moves={hint.moves} played={hint.played} />;
  return <PhraseView phrase={bodyOf(hint, session)} vocabulary={session.pack} />;
}

export function HintPanel({ guide, hint }: { guide: Guide; hint: Hint }): VNode {
  const { keyLabel } = useServices().input;
  const { session, offer } = guide;
  const searching = isSearching(hint);
  const tone = hint.kind === 'verdict' ? hint.advice.result : hint.kind;
  return (
    <section class="hint-panel" data-tone={tone} aria-label="Hint">
      <div class="hint-text" aria-live="polite">
        <h2 class="eyebrow">
          {titleOf(hint, session)}{' '}
          {searching && <span class="hint-spinner" role="progressbar" aria-label="Searching" />}
        </h2>
        <div class="hint-body">
          <HintBody hint={hint} session={session} />
        </div>
      </div>
      <div class="hint-actions" {...(hint.kind !== 'replay' && singlePresses)}>
        {hint.kind === 'replay' && <ReplayControls playback={hint.playback} />}
        {hint.kind !== 'replay' && guide.canGoBack && <Button onPress={() => guide.back()}>Back</Button>}
        {/* One button takes each part in turn, so that it keeps the focus. */}
        {searching ? (
          <Button onPress={() => guide.cancel()}>Cancel</Button>
        ) : (
          offer && (
            <Button class="primary" onPress={() => guide.next()}>
              {offer === 'undo' && <Icon name="undo" />}
              {offerText(hint, guide)} <kbd aria-hidden="true">{keyLabel('hint')}</kbd>
            </Button>
          )
        )}
      </div>
      <Button class="round hint-close" label="Close hint" onPress={() => guide.close()}>
        <Icon name="close" />
      </Button>
    </section>
  );
}
