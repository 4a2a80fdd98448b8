import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Perform } from './actions.ts';
import { actionForKey } from './keys.ts';

/** Whether the key belongs to a dialog, a text field or the control that has the focus. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  if (document.querySelector('dialog:modal')) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('input[type=range]')) return key.startsWith('Arrow');
  if (target.isContentEditable || target.matches('input, textarea, select')) return true;
  if (key === 'Enter') return target.matches('a, button');
  return key === ' ' && target.matches('button');
}

export function useKeyboard(perform: Perform): void {
  const latest = useRef(perform);
  latest.current = perform;
  // A layout effect listens before the next key can arrive. A plain effect would wait for a paint.
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = actionForKey(event);
      if (!action || isTaken(event)) return;
      event.preventDefault();
      if (event.repeat && ['confirm', 'leave', 'hint'].includes(action)) return;
      latest.current(action);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
