import { useLayoutEffect, useRef } from 'preact/hooks';
import { actionForKey } from '../../../platform/input/keys.ts';
import { layout } from '../../../platform/input/layout.ts';
import { settings } from '../../../platform/storage/settings.ts';
import { hotkeyOf } from '../hotkey.ts';

export type EditorAction = 'playtest' | 'undo' | 'redo';

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable ||
      target.matches('input:not([type=radio], [type=checkbox], [type=range]), textarea, select'))
  );
}

/** Every other field edits the draft at each key, so its undo is the draft's. */
function hasOwnUndo({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && target.type === 'search' && target.value !== '';
}

function actionOf(event: KeyboardEvent, isInTrial: boolean): EditorAction | undefined {
  if (event.defaultPrevented || event.altKey) return undefined;
  const key = hotkeyOf(event, layout.value);
  if (!event.ctrlKey && !event.metaKey) {
    if (key !== 'P' || event.repeat || isTyping(event)) return undefined;
    return isInTrial && actionForKey(event, settings.value.keys, layout.value) ? undefined : 'playtest';
  }
  if (hasOwnUndo(event)) return undefined;
  if (key === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'Y' ? 'redo' : undefined;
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
