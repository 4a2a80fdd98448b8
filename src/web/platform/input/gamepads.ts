import { type Direction, VECTORS } from '../../../play/actions.ts';
import { moveFocus, performInMenu } from './menu-focus.ts';
import { type PadAction, pressedActions, snapStick } from './pad-reading.ts';
import type { Repeater } from './repeater.ts';
import { frontElement, openDialog, type Receiver } from './views.ts';
import './gamepads.css';

function hideFocus(): void {
  delete document.documentElement.dataset['gamepad'];
}

/** Lets gamepads play, and work every screen and dialog. */
export class Gamepads {
  readonly #repeater: Repeater;
  readonly #receivers: ReadonlySet<Receiver>;
  readonly #sticks = new Map<number, Direction | undefined>();
  #down = new Set<PadAction>();
  #isPolling = false;
  /** The screen of play whose buttons the pad is working, in place of its board. */
  #browsed: HTMLElement | undefined;

  constructor(repeater: Repeater, receivers: ReadonlySet<Receiver>) {
    this.#repeater = repeater;
    this.#receivers = receivers;
  }

  /** Reads the pads every frame, until the last one is disconnected. */
  start(): void {
    // Adding the same listener again does nothing.
    addEventListener('pointerdown', hideFocus);
    if (!this.#isPolling) this.#poll();
  }

  #poll(): void {
    const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
    this.#isPolling = pads.length > 0;
    if (this.#isPolling) requestAnimationFrame(() => this.#poll());
    const before = this.#down;
    this.#down = new Set(pads.flatMap((pad) => this.#actionsDown(pad)));
    for (const action of before) if (!this.#down.has(action)) this.#repeater.release(action);
    for (const action of this.#down) if (!before.has(action)) this.#onPress(action);
  }

  #actionsDown(pad: Gamepad): PadAction[] {
    const stick = snapStick(pad.axes[0] ?? 0, pad.axes[1] ?? 0, this.#sticks.get(pad.index));
    this.#sticks.set(pad.index, stick);
    const buttons = pressedActions(pad);
    // A thumb that rolls on to a diagonal of the cross keeps the direction it had.
    const directions = buttons.filter((action) => action in VECTORS);
    const direction = directions.find((action) => this.#down.has(action)) ?? directions[0] ?? stick;
    return [...buttons.filter((action) => !(action in VECTORS)), ...(direction ? [direction] : [])];
  }

  #onPress(action: PadAction): void {
    this.#repeater.releaseAll();
    document.documentElement.dataset['gamepad'] = '';
    const front = frontElement();
    const play = openDialog() ? undefined : [...this.#receivers].find(({ isPlay }) => isPlay);
    const isBack = action === 'undo' || action === 'leave';
    if (play && this.#browsed === front && (isBack || action === 'menu')) {
      this.#browsed = undefined;
      front.focus();
    } else if (action === 'menu') {
      if (play) this.#browsed = front;
      moveFocus('D');
    } else if (play && this.#browsed !== front) this.#repeater.press(action, action, play.perform);
    else
      this.#repeater.press(action, isBack ? 'leave' : action, (each) => performInMenu(each, this.#receivers));
  }
}
