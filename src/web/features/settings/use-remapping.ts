import { useLayoutEffect, useState } from 'preact/hooks';
import { type Action, isDirection, type Stroke, strokeName } from '../../../play/actions.ts';
import { REMAPPABLE, type Remappable } from '../../../save/settings.ts';
import { hasModifier, keyName, labelOf } from '../../platform/input/keys.ts';
import type { Services } from '../../platform/services.ts';
import { useServices } from '../../ui/use-services.ts';

const NAMES: Readonly<Record<Exclude<Action, Stroke>, string>> = {
  undo: 'Undo',
  redo: 'Redo',
  reset: 'Reset',
  hint: 'Hint',
  look: 'Read the board',
  pause: 'Pause time',
  list: 'List the proofs',
  confirm: 'Go on',
  leave: 'Go back',
};

export function actionName(action: Action): string {
  return isDirection(action) || action === 'W' ? strokeName(action) : NAMES[action];
}

/** One character that does not zoom, or a named key that the browser and the menus can spare. */
const FREE_KEY = /^([^-+=_0]|arrow.+|backspace|delete|insert|home|end|page.+)$/u;

/** Returns what to tell the player. */
function assign({ input, settings }: Services, action: Remappable, key: string): string {
  const hadKeys = REMAPPABLE.filter((each) => input.keyLabels(each).length > 0);
  const others = Object.entries(settings.current.value.keys).filter(([, each]) => each !== key);
  settings.change({ keys: { ...Object.fromEntries(others), [action]: key } });
  const losses = hadKeys
    .filter((each) => input.keyLabels(each).length === 0)
    .map((each) => `${actionName(each)} now has no key.`);
  return [`${actionName(action)} is now ${input.keyLabel(action)}.`, ...losses].join(' ');
}

interface Remapping {
  /** The action that the next key is for. */
  readonly waiting?: Remappable;
  readonly message: string;
  readonly toggle: (action: Remappable) => void;
  readonly restore: () => void;
}

export function useRemapping(): Remapping {
  const services = useServices();
  const [{ waiting, message }, setState] = useState<Pick<Remapping, 'waiting' | 'message'>>({ message: '' });
  useLayoutEffect(() => {
    if (!waiting) return undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Tab') return setState({ message: '' });
      if (hasModifier(event) || /^(Shift|CapsLock|F\d+)$/.test(event.key)) return;
      event.preventDefault();
      if (event.repeat) return;
      // Firefox presses the focused button when Space comes up.
      addEventListener('keyup', (up) => up.preventDefault(), { once: true });
      const key = keyName(event);
      if (key === 'escape') setState({ message: '' });
      else if (FREE_KEY.test(key)) setState({ message: assign(services, waiting, key) });
      else setState({ waiting, message: `${labelOf(key)} cannot be used. Press another key, or Escape.` });
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [waiting]);
  return {
    waiting,
    message,
    toggle: (action) =>
      setState(
        action === waiting
          ? { message: '' }
          : { waiting: action, message: `Press a key for ${actionName(action)}, or Escape.` },
      ),
    restore() {
      services.settings.change({ keys: {} });
      setState({ message: 'The usual keys are back.' });
    },
  };
}
