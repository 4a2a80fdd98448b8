import { type Direction, isDirection, type Sets, underSets } from '../../../play/actions.ts';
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
  /** The direction that each stick and cross last gave. */
  readonly #leanings = new Map<string, Direction | undefined>();
  /** What the pads give, with what it meant when it was pressed. */
  #down = new Map<PadAction, PadAction>();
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
    const sets = (this.#browsed !== frontElement() && this.#play()?.sets()) || 'joined';
    const before = this.#down;
    const given = pads.flatMap((pad, place) => this.#actionsDown(pad, place > 0, sets));
    // What is held keeps its meaning when the sets change, or it would count as pressed again.
    this.#down = new Map(given.map((action) => [action, before.get(action) ?? underSets(action, sets)]));
    const [were, are] = [before, this.#down].map((down) => new Set(down.values()));
    for (const action of were) if (!are.has(action)) this.#repeater.release(action);
    for (const action of are) if (!were.has(action)) this.#onPress(action);
  }

  #play(): Receiver | undefined {
    return openDialog() ? undefined : [...this.#receivers].find(({ isPlay }) => isPlay);
  }

  /** The first pad has the first set and any other the second. A right stick has the set that its pad has not. */
  #actionsDown(pad: Gamepad, isSecondPad: boolean, sets: Sets): PadAction[] {
    const lean = (
      part: string,
      read: (before?: Direction) => Direction | undefined,
    ): Direction | undefined => {
      const key = `${pad.index} ${part}`;
      return this.#leanings.set(key, read(this.#leanings.get(key))).get(key);
    };
    const stick = (axis: number): Direction | undefined =>
      lean(`stick ${axis}`, (before) => snapStick(pad.axes[axis] ?? 0, pad.axes[axis + 1] ?? 0, before));
    const buttons = pressedActions(pad);
    const crossed = buttons.filter(isDirection) as Direction[];
    // A thumb that rolls on to a diagonal of the cross keeps the direction it had.
    const cross = lean('cross', (before) => crossed.find((each) => each === before) ?? crossed.at(0));
    const left = stick(0);
    const own = cross ?? left;
    // Without the standard mapping, those axes may be triggers that rest at one end.
    const right = sets !== 'joined' && pad.mapping === 'standard' ? stick(2) : undefined;
    const [first, second] = isSecondPad ? [right, own] : [own, right];
    const directions = [first, second && (`${second}'` as const)].filter((each) => each !== undefined);
    return [...buttons.filter((each) => !isDirection(each)), ...directions];
  }

  #onPress(action: PadAction): void {
    if (!isDirection(action)) this.#repeater.releaseAll();
    document.documentElement.dataset['gamepad'] = '';
    const front = frontElement();
    const play = this.#play();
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
