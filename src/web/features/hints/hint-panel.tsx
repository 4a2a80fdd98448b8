import type { ComponentChildren, VNode } from 'preact';
import type { Move } from '../../../engine/index.ts';
import type { Session } from '../../../play/session.ts';
import { keyLabel } from '../../platform/input/key-label.ts';
import { PAD } from '../play/controls.tsx';
import { Sentence } from '../rules/rule-list.tsx';
import { ReplayControls } from '../replay/replay-controls.tsx';
import { PackText } from '../../ui/pack-text.tsx';
import { BackgroundSolver } from '../../platform/workers/background-solver.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { movesText } from '../../ui/wording.ts';
import { Adviser } from './adviser.ts';
import { Guide, type Hint, isSearching, isUsedUp } from './guide.ts';
import './hints.css';
import { ASK_VERDICT, singlePresses } from './asking.ts';
import { verdictText } from './verdict-text.ts';

export function startGuide(session: Session): Guide {
  return new Guide(session, new Adviser(session, new BackgroundSolver()));
}

function MoveList({ moves, played }: { moves: readonly Move[]; played: number }): VNode {
  return (
    <ol class="hint-moves">
      {moves.map((move, index) => {
        const [, icon, label] = PAD.find(([each]) => each === move)!;
        return (
          <li key={index} class={index < played ? 'played' : ''} aria-current={index === played && 'step'}>
            <Icon name={icon} />
            <span class="unseen">{label}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** `next` says what asking again would give away. */
function wordsOf(hint: Hint, session: Session): { title: string; body: ComponentChildren; next: string } {
  switch (hint.kind) {
    case 'author': {
      const { hints } = session.proof;
      const next = hint.index + 1 < hints.length ? 'Another hint' : ASK_VERDICT;
      return {
        title: `Hint ${hint.index + 1} of ${hints.length}`,
        body: <PackText text={hints[hint.index]} />,
        next,
      };
    }
    case 'verdict':
      return {
        title: 'Can it be won?',
        body: verdictText(hint.advice, session.turn),
        next: 'Which sentence?',
      };
    case 'sentence': {
      const { goal, state } = hint;
      const title = state === 'checking' ? 'Checking…' : 'The next sentence';
      if (!goal) {
        const body = hint.rulesChange
          ? 'You need not make or break one. Those that have to change will do so by themselves.'
          : 'You can win with the sentences as they are.';
        return { title, body, next: 'Which moves?' };
      }
      const sentence = (
        <span class="hint-sentence">
          <Sentence text={goal.rule} palette={session.pack.palette} />
        </span>
      );
      const [verb, done] = goal.kind === 'make' ? ['Make', 'made'] : ['Break', 'broken'];
      return state === 'met'
        ? {
            title: 'Done',
            body: (
              <>
                {sentence} is {done}.
              </>
            ),
            next: 'What next?',
          }
        : {
            title,
            body: (
              <>
                {verb} {sentence}
                {state === 'early' && `, once it has ${goal.kind === 'make' ? 'broken' : 'made'} itself`}
              </>
            ),
            next: 'Which moves?',
          };
    }
    case 'moves': {
      const next = isUsedUp(hint) ? 'More moves' : 'Watch it';
      return { title: 'The next moves', body: <MoveList moves={hint.moves} played={hint.played} />, next };
    }
    case 'replay':
      return { title: 'Replay', body: 'Your own moves are kept.', next: '' };
  }
}

export function HintPanel({ guide, hint }: { guide: Guide; hint: Hint }): VNode {
  const { session } = guide;
  const { title, body, next } = wordsOf(hint, session);
  const searching = isSearching(hint);
  const { offer } = guide;
  const labels = {
    undo: `Undo ${movesText(guide.movesToUndo)}`,
    retry: 'Try again',
    author: 'Show a hint',
    more: next,
  };
  const tone = hint.kind === 'verdict' ? hint.advice.result : hint.kind;
  return (
    <section class="hint-panel" data-tone={tone} aria-label="Hint">
      <div class="hint-text" aria-live="polite">
        <h2 class="eyebrow">
          {title} {searching && <span class="hint-spinner" role="progressbar" aria-label="Searching" />}
        </h2>
        <div class="hint-body">{body}</div>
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
              {labels[offer]} <kbd aria-hidden="true">{keyLabel('hint')}</kbd>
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
