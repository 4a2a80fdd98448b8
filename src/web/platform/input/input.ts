import { type ReadonlySignal, signal } from '@preact/signals';
import { type Action, inFirstSet, isDirection } from '../../../play/actions.ts';
import type { Settings } from '../../../save/settings.ts';
import { onDemand } from '../on-demand.ts';
import { actionForKey, hasModifier, type Key, keysFor, type Layout, learnLayout } from './keys.ts';
import { Repeater } from './repeater.ts';
import { frontElement, openDialog, type Receiver } from './views.ts';

/** Whether the key belongs to a dialog, a text field or the control that has the focus. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  if (openDialog()) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('input[type=range]')) return key.startsWith('Arrow');
  if (target.isContentEditable || target.matches('input, textarea, select')) return true;
  if (key === 'Enter') return target.matches('a, button, summary');
  return key === ' ' && target.matches('button, summary');
}

/** Turns keys and gamepads into actions, and hands each straight to the view on show. */
export class Input {
  readonly repeater = new Repeater(() => this.#markView());
  readonly #layout = signal<Layout>(new Map());
  /** Chromium tells the layout. Other browsers give it away one key press at a time. */
  readonly layout: ReadonlySignal<Layout> = this.#layout;
  readonly #settings: ReadonlySignal<Settings>;
  readonly #receivers = new Set<Receiver>();
  /** Whether the view on show is the one in which the last key went down. */
  #isSameView = (): boolean => true;

  /** `onLoadFailure` is for the gamepads' code, which is fetched when one is connected. */
  constructor(settings: ReadonlySignal<Settings>, onLoadFailure: () => void) {
    this.#settings = settings;
    this.#followLayout();
    this.#followHolds();
    this.#followGamepads(onLoadFailure);
  }

  /** Returns the way to stop. */
  receive(receiver: Receiver): () => void {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = !hasModifier(event) && !isTaken(event) && this.actionFor(event);
      if (!action) return;
      event.preventDefault();
      // The system's repeats are left out, as the game has its own rate.
      if (event.repeat) return;
      this.repeater.press(
        event.code,
        receiver.sets() === 'joined' ? inFirstSet(action) : action,
        receiver.perform,
      );
    };
    this.#receivers.add(receiver);
    addEventListener('keydown', onKeyDown);
    return () => {
      this.#receivers.delete(receiver);
      removeEventListener('keydown', onKeyDown);
    };
  }

  actionFor(key: Key): Action | undefined {
    return actionForKey(key, this.#settings.value.keys, this.#layout.value);
  }

  /** Every key that does the action now. A component that calls this follows remapping and the layout. */
  keyLabels(action: Action): string[] {
    return keysFor(action, this.#settings.value.keys, this.#layout.value);
  }

  /** The key to name on screen, such as `Z`. A dash if the player has left the action without one. */
  readonly keyLabel = (action: Action): string => this.keyLabels(action)[0] ?? '–';

  #markView(): () => boolean {
    const element = frontElement();
    const [receiver] = this.#receivers;
    return () => frontElement() === element && [...this.#receivers][0] === receiver;
  }

  #followLayout(): void {
    const layout = this.#layout;
    const askBrowser = (): void => {
      const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
      keyboard?.getLayoutMap?.().then(
        (map) => (layout.value = new Map(map)),
        // It refuses inside a frame.
        () => {},
      );
    };
    const learn = (event: KeyboardEvent): void => {
      // Autofill sends key events that name no key.
      if (event.code && !hasModifier(event) && !event.shiftKey)
        layout.value = learnLayout(layout.value, event);
    };
    askBrowser();
    addEventListener('focus', askBrowser);
    addEventListener('keydown', learn, { capture: true });
  }

  #followHolds(): void {
    const { repeater } = this;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!event.repeat) {
        // macOS reports no release of a key while Command is down. A direction takes over only its own set.
        const steers = event.code && !hasModifier(event) && isDirection(this.actionFor(event) ?? '');
        if (event.key !== 'Shift' && !steers) repeater.releaseAll();
        this.#isSameView = this.#markView();
      } else if (!this.#isSameView() && !hasModifier(event) && !/^F\d/.test(event.key)) {
        // A key held from an earlier view would otherwise press the buttons of this one, or scroll it.
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    };
    addEventListener('keydown', onKeyDown, { capture: true });
    addEventListener('keyup', ({ code }) => repeater.release(code), { capture: true });
    // A release that happens elsewhere is never reported.
    addEventListener('blur', () => repeater.releaseAll());
    document.addEventListener('visibilitychange', () => repeater.releaseAll());
  }

  #followGamepads(onLoadFailure: () => void): void {
    const gamepads = onDemand(
      async () => new (await import('./gamepads.ts')).Gamepads(this.repeater, this.#receivers),
    );
    const wake = (): void => void gamepads.load().then((pads) => pads.start(), onLoadFailure);
    addEventListener('gamepadconnected', wake);
    try {
      if (navigator.getGamepads().some(Boolean)) wake();
    } catch {
      // A frame may be denied gamepads.
    }
  }
}
