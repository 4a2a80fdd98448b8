import './tools.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../play/session.ts';
import { Board } from '../board/board.tsx';
import { useHints } from '../hints/use-hints.tsx';
import type { Perform } from '../input/actions.ts';
import { useKeyboard } from '../input/use-keyboard.ts';
import { useSwipe } from '../input/use-swipe.ts';
import { reducedMotion, settings, theme } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { ContinueCard, type EarlierAttempt } from './continue-card.tsx';
import { Controls } from './controls.tsx';
import { RuleList } from './rule-list.tsx';
import { type Setback, setbackOf } from './setback.ts';
import { useSessionUpdates } from './use-session-updates.ts';

function SetbackCard({ setback, onUndo }: { setback: Setback; onUndo: (() => void) | null }): VNode {
  return (
    <section class="outcome setback">
      <div class="outcome-text">
        <h2>{setback.title}</h2>
        <p>{setback.detail}</p>
      </div>
      {onUndo && (
        <Button class="primary" onPress={onUndo}>
          <Icon name="undo" /> Take it back <kbd aria-hidden="true">Z</kbd>
        </Button>
      )}
    </section>
  );
}

interface PlayViewProps {
  session: Session;
  /** Shown while the proof is won. */
  win: ComponentChildren;
  /** Gives the attempt to offer in place of this one, if there is one now. */
  earlierAttempt?: () => EarlierAttempt | undefined;
  /** Round buttons that stand beside the hint button. */
  tools?: ComponentChildren;
  /** The player confirmed a win. */
  onContinue: () => void;
  onLeave: () => void;
}

/** A session with its board, rules and input. It knows nothing of addresses or saved progress. */
export function PlayView({ session, win, earlierAttempt, tools, onContinue, onLeave }: PlayViewProps): VNode {
  const hints = useHints(session);
  const shown = hints.replay ?? session;
  useSessionUpdates(shown);
  // Input goes straight to the session, so none waits for a render or an animation.
  const perform: Perform = (action) => {
    if (hints.perform(action) || action === 'hint') return;
    switch (action) {
      case 'undo':
      case 'redo':
      case 'reset':
        session[action]();
        break;
      case 'confirm':
        if (session.status === 'won') onContinue();
        else earlierAttempt?.()?.resume();
        break;
      case 'leave':
        onLeave();
        break;
      default:
        session.step(action);
    }
  };
  useKeyboard(perform);
  const swipe = useSwipe(perform);
  const earlier = earlierAttempt?.();
  const setback = !hints.panel && (session.canUndo || !earlier) && setbackOf(session);

  return (
    <div class="play-view">
      <div class="stage" {...swipe}>
        <Board
          session={shown}
          marked={hints.marked}
          theme={theme.value}
          reducedMotion={reducedMotion.value}
          markYouHeading={settings.value.markYouHeading}
        />
      </div>
      <div class="caption">
        {hints.panel ?? <p class="intro">{session.proof.intro}</p>}
        <div class="outcomes" role="status">
          {session.status === 'won' && win}
          {setback && (
            <SetbackCard setback={setback} onUndo={session.canUndo ? () => perform('undo') : null} />
          )}
          {earlier && !hints.panel && !setback && <ContinueCard earlier={earlier} />}
        </div>
      </div>
      <div class="side">
        <RuleList rules={shown.rules()} palette={session.pack.palette} />
        <div class="tools">
          <Button
            class="hint-button"
            idle={session.status === 'won' || shown !== session}
            onPress={() => perform('hint')}
          >
            <Icon name="bulb" />
            <span>Hint</span>
            <kbd aria-hidden="true">H</kbd>
          </Button>
          {tools}
        </div>
        <Controls
          perform={perform}
          canUndo={session.canUndo}
          canRedo={session.canRedo}
          inert={shown !== session}
        />
      </div>
    </div>
  );
}
