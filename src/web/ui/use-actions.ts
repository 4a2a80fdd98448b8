import { useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../platform/storage/settings.ts';
import type { Perform } from '../../play/actions.ts';
import { markFront, openDialog, type Receiver, receivers } from '../platform/input/front.ts';
import { press, release, releaseAll } from '../platform/input/hold.ts';
import { actionForKey } from '../platform/input/keys.ts';
import { hasModifier, layout } from '../platform/input/layout.ts';
import { startMenuInput } from '../platform/input/menu-input.ts';

/** Whether the key belongs to a dialog, a text field or the control that has the focus. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  if (openDialog()) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('input[type=range]')) return key.startsWith('Arrow');
  if (target.isContentEditable || target.matches('input, textarea, select')) return true;
  if (key === 'Enter') return target.matches('a, button, summary');
  return key === ' ' && target.matches('button, summary');
}

let isSameFront = (): boolean => true;

/** A key held from an earlier screen would otherwise press the buttons of this one, or scroll it. */
function dropStaleRepeat(event: KeyboardEvent): void {
  if (!event.repeat) {
    // macOS reports no release of a key while Command is down.
    if (event.key !== 'Shift') releaseAll();
    isSameFront = markFront();
  } else if (!isSameFront() && !hasModifier(event) && !/^F\d/.test(event.key)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

addEventListener('keydown', dropStaleRepeat, { capture: true });
addEventListener('keyup', (event) => release(event.code), { capture: true });

/** Takes the player's keys for as long as the calling view is shown. */
export function useKeyboard(perform: Perform, isPlay = false): void {
  const latest = useRef(perform);
  latest.current = perform;
  // A layout effect listens before the next key can arrive. A plain effect would wait for a paint.
  useLayoutEffect(() => {
    const receiver: Receiver = { perform: (action) => latest.current(action), isPlay };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (hasModifier(event) || isTaken(event)) return;
      const action = actionForKey(event, settings.value.keys, layout.value);
      if (!action) return;
      event.preventDefault();
      // The system's repeats are left out, as the game has its own rate.
      if (!event.repeat) press(event.code, action, receiver.perform);
    };
    receivers.add(receiver);
    addEventListener('keydown', onKeyDown);
    startMenuInput();
    return () => {
      receivers.delete(receiver);
      removeEventListener('keydown', onKeyDown);
    };
  }, []);
}
