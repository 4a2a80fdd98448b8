import { useLayoutEffect, useRef } from 'preact/hooks';
import { isPlayKey } from '../input/keys.ts';
import { layout } from '../input/layout.ts';
import { settings } from '../state/settings.ts';

export type EditorAction = 'playtest' | 'undo' | 'redo';

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable ||
      target.matches('input:not([type=radio], [type=checkbox], [type=range]), textarea, select'))
  );
}

/** The key that starts a trial also ends it, unless play needs that key. */
export function trialExitKey(): 'P' | 'Esc' {
  return isPlayKey('P', settings.value.keys, layout.value) ? 'Esc' : 'P';
}

function actionOf(event: KeyboardEvent, isInTrial: boolean): EditorAction | undefined {
  if (event.defaultPrevented || event.altKey || isTyping(event)) return undefined;
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) {
    if (key !== 'p' || event.repeat) return undefined;
    return !isInTrial || trialExitKey() === 'P' ? 'playtest' : undefined;
  }
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

export function useEditorKeys(isInTrial: boolean, perform: (action: EditorAction) => void): void {
  const latest = useRef({ isInTrial, perform });
  latest.current = { isInTrial, perform };
  useLayoutEffect(() => {
    const take = (event: KeyboardEvent, action: EditorAction | undefined): void => {
      if (!action || document.querySelector('dialog:modal')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      latest.current.perform(action);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', (event) => take(event, actionOf(event, latest.current.isInTrial)), {
      signal,
    });
    // Captured, since the source pane and the board have their own uses for Enter.
    const onCapture = (event: KeyboardEvent): void => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat) take(event, 'playtest');
    };
    addEventListener('keydown', onCapture, { signal, capture: true });
    return () => listening.abort();
  }, []);
}
