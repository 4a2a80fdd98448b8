import { useLayoutEffect, useRef } from 'preact/hooks';

export type EditorAction = 'playtest' | 'undo' | 'redo';

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable ||
      target.matches('input:not([type=radio], [type=checkbox], [type=range]), textarea, select'))
  );
}

function actionOf(event: KeyboardEvent): EditorAction | undefined {
  if (event.defaultPrevented || event.altKey || isTyping(event)) return undefined;
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return key === 'p' && !event.repeat ? 'playtest' : undefined;
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

export function useEditorKeys(perform: (action: EditorAction) => void): void {
  const latest = useRef(perform);
  latest.current = perform;
  useLayoutEffect(() => {
    const take = (event: KeyboardEvent, action: EditorAction | undefined): void => {
      if (!action || document.querySelector('dialog:modal')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      latest.current(action);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', (event) => take(event, actionOf(event)), { signal });
    // Captured, since the source pane and the board have their own uses for Enter.
    const onCapture = (event: KeyboardEvent): void => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat) take(event, 'playtest');
    };
    addEventListener('keydown', onCapture, { signal, capture: true });
    return () => listening.abort();
  }, []);
}
