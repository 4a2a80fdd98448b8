import './gamepad.css';
import { type Direction, VECTORS } from './direction.ts';
import { frontElement, openDialog, receivers } from './front.ts';
import { press, release, releaseAll } from './hold.ts';
import { moveFocus, performInMenu } from './menu-focus.ts';
import { type PadAction, pressedActions } from './pad-buttons.ts';
import { snapStick } from './stick.ts';

const sticks = new Map<number, Direction | undefined>();
let down = new Set<PadAction>();
let isPolling = false;
/** The screen of play whose buttons the pad is working, in place of its board. */
let browsed: HTMLElement | undefined;

function onPress(action: PadAction): void {
  releaseAll();
  document.documentElement.dataset['gamepad'] = '';
  const front = frontElement();
  const play = openDialog() ? undefined : [...receivers].find(({ isPlay }) => isPlay);
  const isBack = action === 'undo' || action === 'leave';
  if (play && browsed === front && (isBack || action === 'menu')) {
    browsed = undefined;
    front.focus();
  } else if (action === 'menu') {
    if (play) browsed = front;
    moveFocus('D');
  } else if (play && browsed !== front) press(action, action, play.perform);
  else press(action, isBack ? 'leave' : action, performInMenu);
}

function actionsDown(pad: Gamepad): PadAction[] {
  const stick = snapStick(pad.axes[0] ?? 0, pad.axes[1] ?? 0, sticks.get(pad.index));
  sticks.set(pad.index, stick);
  const buttons = pressedActions(pad);
  // A thumb that rolls on to a diagonal of the cross keeps the direction it had.
  const directions = buttons.filter((action) => action in VECTORS);
  const direction = directions.find((action) => down.has(action)) ?? directions[0] ?? stick;
  return [...buttons.filter((action) => !(action in VECTORS)), ...(direction ? [direction] : [])];
}

function poll(): void {
  const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  isPolling = pads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
  const before = down;
  down = new Set(pads.flatMap(actionsDown));
  for (const action of before) if (!down.has(action)) release(action);
  for (const action of down) if (!before.has(action)) onPress(action);
}

/** Reads the pads every frame, until the last one is disconnected. */
export function pollGamepads(): void {
  if (!isPolling) poll();
}

addEventListener('pointerdown', () => delete document.documentElement.dataset['gamepad']);
