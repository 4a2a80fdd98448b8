import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../engine/index.ts';
import { placeOfBoard } from '../../../pack/places/built-in.ts';
import type { Perform } from '../../../play/actions.ts';
import { isPlayedToWin } from '../../../play/hints/ask-verdict.ts';
import type { Session } from '../../../play/session.ts';
import { setbackOf } from '../../../play/setback.ts';
import { PackText } from '../../ui/pack-text.tsx';
import { useActions } from '../../ui/use-actions.ts';
import { useHeldHeight } from '../../ui/use-held-height.ts';
import { useMusic } from '../../ui/use-music.ts';
import { useServices } from '../../ui/use-services.ts';
import { useSessionUpdates } from '../../ui/use-session-updates.ts';
import { Board } from '../board/board.tsx';
import { useNarrator } from '../explain/use-narrator.tsx';
import { useHints } from '../hints/use-hints.tsx';
import { RuleList } from '../rules/rule-list.tsx';
import { Controls } from './controls.tsx';
import { ContinueCard, type ResumeOffer, SetbackCard } from './outcome-cards.tsx';
import { PlayFrame } from './play-frame.tsx';
import { type Overlay, routeAction } from './route-action.ts';
import { Tools } from './tools.tsx';
import { useSteering } from './use-steering.tsx';
import { useSwipe } from './use-swipe.ts';
import './play-view.css';

/** What a board's place in a world adds to its play. */
export interface Ways extends Overlay {
  readonly onPick: (cell: Cell) => void;
  /** Under the intro: where Enter leads. */
  readonly card: ComponentChildren;
  /** In place of the setback, while the level stands transformed. */
  readonly discovery: VNode | undefined;
  /** A map as the player last saw it. */
  readonly earlier?: Session;
}

interface PlayViewProps {
  session: Session;
  /** Shown while the proof is won. */
  win: ComponentChildren;
  /** Gives the attempt to offer in place of this one, if there is one now. */
  resumeOffer?: () => ResumeOffer | undefined;
  /** Round buttons that stand beside the hint button. */
  tools?: ComponentChildren;
  ways?: Ways;
  /** For a map: it stands in place of the hints, or beside them if the map has any. */
  panel?: VNode;
  /** The player confirmed a win. */
  onContinue: () => void;
  onLeave: () => void;
  onList?: () => void;
}

/** A session with its board, rules and input. It knows nothing of addresses or saved progress. */
export function PlayView(props: PlayViewProps): VNode {
  const { session, win, resumeOffer, tools, ways, panel, onContinue, onLeave, onList } = props;
  const { sound } = useServices();
  const hints = useHints(session);
  const shown = hints.replay ?? session;
  useSessionUpdates(shown);
  useLayoutEffect(() => shown.subscribe((change) => sound.play(change)), [shown]);
  const [isDrawn, setDrawn] = useState(false);
  // The music's code is no part of the first load, so it waits for the board.
  useMusic(isDrawn && placeOfBoard(session.pack, session.proof));
  const { narrator, explainer } = useNarrator(shown, isDrawn);
  const { sets, clock, bar } = useSteering(session, () => hints.isOpen() || Boolean(narrator?.cursor.value));
  const onResume = (): void => resumeOffer?.()?.resume();
  const hasVerdict = isPlayedToWin(session);
  const hasHints = hasVerdict || session.proof.hints.length > 0;
  const perform: Perform = (action) => {
    if (action === 'hint' && !hasHints) return;
    const onWays = hints.isOpen() ? undefined : ways;
    routeAction(action, {
      narrator,
      ways: onWays,
      hints,
      session,
      clock,
      onContinue,
      onResume,
      onLeave,
      onList,
    });
  };
  useActions(perform, sets);
  const swipes = useSwipe(perform, sets);
  const stage = useRef<HTMLDivElement>(null);
  const askVerdict = (): void => {
    // Enter would otherwise ask again, where the verdict offers to undo.
    if (document.activeElement?.matches('.verdict-button')) stage.current!.focus();
    hints.askVerdict();
  };
  const earlier = resumeOffer?.();
  const discovery = !hints.replay && ways?.discovery;
  const setback =
    !hints.replay && !discovery && (session.canUndo || !earlier) && setbackOf(session, narrator?.loss.value);
  const isWon = session.status === 'won';
  const replacesIntro = !hints.panel && (isWon || Boolean(setback || discovery));
  const caption = useHeldHeight<HTMLDivElement>([!hints.panel, !setback, !discovery, isWon, !earlier].join());

  return (
    <PlayFrame session={session}>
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
          earlier={shown === session ? ways?.earlier : undefined}
          onPick={shown === session ? ways?.onPick : undefined}
          onDrawn={() => setDrawn(true)}
          onPoint={(cell) => narrator?.point(cell)}
        />
      </div>
      <div ref={caption} class="caption">
        {hints.panel ?? (
          <p class="intro">
            <PackText text={session.proof.intro} lang={session.pack.lang} />
          </p>
        )}
        <div class={replacesIntro ? 'outcomes leading' : 'outcomes slim'} role="status">
          {isWon && win}
          {setback && (
            <SetbackCard setback={setback} onUndo={session.canUndo ? () => perform('undo') : null} />
          )}
          {discovery}
          {!hints.panel && !replacesIntro && (ways?.card || (earlier && <ContinueCard earlier={earlier} />))}
        </div>
        {explainer}
        {bar(perform)}
      </div>
      <div class="side">
        <RuleList
          key={session.proof}
          rules={shown.rules()}
          vocabulary={session.pack}
          showsChanges
          onWord={(name) => narrator?.define(name)}
        />
        {!hasHints ? (
          panel
        ) : (
          <Tools
            canHint={!isWon && shown === session}
            canAskVerdict={!isWon}
            onHint={() => perform('hint')}
            onAskVerdict={hasVerdict ? askVerdict : undefined}
          >
            {panel ?? tools}
          </Tools>
        )}
        <Controls
          perform={perform}
          sets={sets()}
          canUndo={session.canUndo}
          canRedo={session.canRedo}
          inert={shown !== session}
        />
      </div>
    </PlayFrame>
  );
}
