import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Input } from '../../../platform/input/input.ts';
import { useServices } from '../../../ui/use-services.ts';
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

function actionOf(input: Input, event: KeyboardEvent, isInTrial: boolean): EditorAction | undefined {
  if (event.defaultPrevented || event.altKey) return undefined;
  const key = hotkeyOf(event, input.layout.value);
  if (!event.ctrlKey && !event.metaKey) {
    if (key !== 'P' || event.repeat || isTyping(event)) return undefined;
    return isInTrial && input.actionFor(event) ? undefined : 'playtest';
  }
  if (hasOwnUndo(event)) return undefined;
  if (key === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'Y' ? 'redo' : undefined;
}

export function useEditorKeys(isInTrial: boolean, perform: (action: EditorAction) => void): void {
  const { input } = useServices();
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
    addEventListener('keydown', (event) => take(event, actionOf(input, event, latest.current.isInTrial)), {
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
