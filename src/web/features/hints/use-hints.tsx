import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Session } from '../../../play/session.ts';
import type { Action } from '../../../play/actions.ts';
import type { Guide } from './guide.ts';
import type { HintPanel } from './hint-panel.tsx';

interface Hints {
  /** Returns whether the action was taken, and so is not for the game. */
  readonly perform: (action: Action) => boolean;
  readonly askVerdict: () => void;
  readonly panel: VNode | null;
  /** The IDs to mark on the board. */
  readonly marked?: readonly number[];
  /** What to show in place of the player's session. */
  readonly replay?: Session;
}

type Loaded = { readonly guide: Guide; readonly Panel: typeof HintPanel };

/** A session's hints. Their code is fetched when the first is asked for. */
export function useHints(session: Session): Hints {
  const state = useMemo(() => signal<Loaded | 'idle' | 'loading' | 'failed' | 'gone'>('idle'), [session]);
  useLayoutEffect(
    () => () => {
      if (typeof state.value === 'object') state.value.guide.dispose();
      state.value = 'gone';
    },
    [state],
  );

  const ask = async (question: 'next' | 'askVerdict'): Promise<void> => {
    if (typeof state.value === 'object') return state.value.guide[question]();
    if (state.value === 'loading') return;
    state.value = 'loading';
    const code = await import('./hint-panel.tsx').catch(() => null);
    if (state.peek() !== 'loading') return;
    if (!code) return void (state.value = 'failed');
    const guide = code.startGuide(session);
    guide[question]();
    state.value = { guide, Panel: code.HintPanel };
  };

  const perform = (action: Action): boolean => {
    const now = state.value;
    if (typeof now === 'object') return now.guide.perform(action);
    if (action === 'hint') void ask('next');
    else if (now === 'failed') state.value = 'idle';
    return action === 'hint';
  };

  const askVerdict = (): void => void ask('askVerdict');

  const now = state.value;
  if (now === 'failed') {
    const message = 'Hints could not be loaded. Check your connection and reload the page.';
    return { perform, askVerdict, panel: <p role="alert">{message}</p> };
  }
  const hint = typeof now === 'object' && now.guide.hint.value;
  if (!hint) return { perform, askVerdict, panel: null };
  return {
    perform,
    askVerdict,
    panel: <now.Panel guide={now.guide} hint={hint} />,
    marked: hint.kind === 'sentence' ? hint.marked : undefined,
    replay: hint.kind === 'replay' ? hint.playback.replay.session : undefined,
  };
}
