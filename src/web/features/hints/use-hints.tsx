import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Action } from '../../../play/actions.ts';
import type { Guide } from '../../../play/hints/guide.ts';
import type { Session } from '../../../play/session.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { NotLoaded } from '../../ui/loaded.tsx';
import type { HintPanel } from './hint-panel.tsx';

const hintPanel = onDemand(() => import('./hint-panel.tsx'));

interface Hints {
  /** Returns whether the action was taken, and so is not for the game. */
  readonly perform: (action: Action) => boolean;
  readonly askVerdict: () => void;
  /** As of this moment, which may be ahead of the last render. */
  readonly isOpen: () => boolean;
  readonly panel: VNode | null;
  /** The IDs to mark on the board. */
  readonly marked?: readonly number[];
  /** What to show in place of the player's session. */
  readonly replay?: Session;
}

type Question = 'next' | 'askVerdict';
type Loaded = { readonly guide: Guide; readonly Panel: typeof HintPanel };

/** A session's hints. Their code is fetched when the first is asked for. */
export function useHints(session: Session): Hints {
  const { state, failure } = useMemo(
    () => ({
      state: signal<Loaded | 'idle' | 'loading' | 'gone'>('idle'),
      failure: signal<{ readonly question: Question; readonly isRepeated: boolean } | null>(null),
    }),
    [session],
  );
  useLayoutEffect(
    () => () => {
      if (typeof state.value === 'object') state.value.guide.dispose();
      state.value = 'gone';
    },
    [state],
  );

  const ask = async (question: Question): Promise<void> => {
    if (typeof state.value === 'object') return state.value.guide[question]();
    if (state.value === 'loading') return;
    state.value = 'loading';
    const code = await hintPanel.load().catch(() => null);
    if (state.peek() !== 'loading') return;
    failure.value = code ? null : { question, isRepeated: failure.value !== null };
    if (!code) return void (state.value = 'idle');
    const guide = code.startGuide(session);
    guide[question]();
    state.value = { guide, Panel: code.HintPanel };
  };

  const perform = (action: Action): boolean => {
    if (typeof state.value === 'object') return state.value.guide.perform(action);
    if (action === 'hint') void ask('next');
    else failure.value = null;
    return action === 'hint';
  };

  const askVerdict = (): void => void ask('askVerdict');

  const isOpen = (): boolean =>
    typeof state.value === 'object' ? state.value.guide.hint.value !== null : state.value === 'loading';
  const handles = { perform, askVerdict, isOpen };

  if (failure.value) {
    const { question, isRepeated } = failure.value;
    return {
      ...handles,
      panel: <NotLoaded what="Hints" failure={{ retry: () => void ask(question), isRepeated }} />,
    };
  }
  const now = state.value;
  const hint = typeof now === 'object' && now.guide.hint.value;
  if (!hint) return { ...handles, panel: null };
  return {
    ...handles,
    panel: <now.Panel guide={now.guide} hint={hint} />,
    marked: hint.kind === 'sentence' ? hint.marked : undefined,
    replay: hint.kind === 'replay' ? hint.playback.replay.session : undefined,
  };
}
