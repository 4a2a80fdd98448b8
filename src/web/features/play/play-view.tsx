import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../../../play/session.ts';
import { Board } from '../board/board.tsx';
import { ASK_VERDICT } from '../../../play/hints/ask-verdict.ts';
import { useHints } from '../hints/use-hints.tsx';
import type { Perform } from '../../../play/actions.ts';
import { PackText } from '../../ui/pack-text.tsx';
import { Button, singlePresses } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { ContinueCard, type ResumeOffer } from './continue-card.tsx';
import { Controls } from './controls.tsx';
import { RuleList } from '../rules/rule-list.tsx';
import { type Setback, setbackOf } from '../../../play/setback.ts';
import { useHeldHeight } from '../../ui/use-held-height.ts';
import { useNarrator } from '../explain/use-narrator.tsx';
import { useSessionUpdates } from '../../ui/use-session-updates.ts';
import { useActions } from '../../ui/use-actions.ts';
import { useServices } from '../../ui/use-services.ts';
import { routeAction } from './route-action.ts';
import { useSwipe } from './use-swipe.ts';

function SetbackCard({ setback, onUndo }: { setback: Setback; onUndo: (() => void) | null }): VNode {
  const { input } = useServices();
  return (
    <section class="outcome setback">
      <div class="outcome-text">
        <h2>{setback.title}</h2>
        <p>{setback.detail}</p>
      </div>
      {onUndo && (
        <Button class="primary" onPress={onUndo}>
          <Icon name="undo" /> Take it back <kbd aria-hidden="true">{input.keyLabel('undo')}</kbd>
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
  resumeOffer?: () => ResumeOffer | undefined;
  /** Round buttons that stand beside the hint button. */
  tools?: ComponentChildren;
  /** The player confirmed a win. */
  onContinue: () => void;
  onLeave: () => void;
}

/** A session with its board, rules and input. It knows nothing of addresses or saved progress. */
export function PlayView({ session, win, resumeOffer, tools, onContinue, onLeave }: PlayViewProps): VNode {
  const { input, sound } = useServices();
  const hints = useHints(session);
  const shown = hints.replay ?? session;
  useSessionUpdates(shown);
  useLayoutEffect(() => shown.subscribe((change) => sound.play(change)), [shown]);
  const { narrator, explainer } = useNarrator(shown);
  const onResume = (): void => resumeOffer?.()?.resume();
  const perform: Perform = (action) =>
    routeAction(action, { narrator, hints, session, onContinue, onResume, onLeave });
  useActions(perform, { isPlay: true });
  const swipes = useSwipe(perform);
  const stage = useRef<HTMLDivElement>(null);
  const askVerdict = (): void => {
    // Enter would otherwise ask again, where the verdict offers to undo.
    if (document.activeElement?.matches('.verdict-button')) stage.current!.focus();
    hints.askVerdict();
  };
  const earlier = resumeOffer?.();
  const setback = !hints.replay && (session.canUndo || !earlier) && setbackOf(session, narrator?.loss.value);
  const isWon = session.status === 'won';
  const replacesIntro = !hints.panel && (isWon || Boolean(setback));
  const caption = useHeldHeight<HTMLDivElement>([!hints.panel, !setback, isWon, !earlier].join());

  return (
    <div class="play-view">
      {/* A screen reader hands the arrow keys over only inside an application. */}
      <div
        ref={stage}
        class="stage"
        role="application"
        aria-label="Game"
        aria-describedby={explainer && 'board-help'}
        tabIndex={0}
        onMouseDown={(event) => event.preventDefault()}
        {...swipes}
      >
        <Board
          session={shown}
          marked={hints.marked}
          cursor={narrator?.cursor.value}
          onPoint={(cell) => narrator?.point(cell)}
        />
      </div>
      <div ref={caption} class="caption">
        {hints.panel ?? (
          <p class="intro">
            <PackText text={session.proof.intro} />
          </p>
        )}
        <div class={replacesIntro ? 'outcomes leading' : 'outcomes slim'} role="status">
          {isWon && win}
          {setback && (
            <SetbackCard setback={setback} onUndo={session.canUndo ? () => perform('undo') : null} />
          )}
          {earlier && !hints.panel && !setback && <ContinueCard earlier={earlier} />}
        </div>
        {explainer}
      </div>
      <div class="side">
        <RuleList
          key={session.proof}
          rules={shown.rules()}
          palette={session.pack.palette}
          showsChanges
          onWord={(name) => narrator?.define(name)}
        />
        <div class="tools" {...singlePresses}>
          <Button class="hint-button" idle={isWon || shown !== session} onPress={() => perform('hint')}>
            <Icon name="bulb" />
            <span>Hint</span>
            <kbd aria-hidden="true">{input.keyLabel('hint')}</kbd>
          </Button>
          <Button class="verdict-button" idle={isWon} onPress={askVerdict}>
            {ASK_VERDICT}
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
