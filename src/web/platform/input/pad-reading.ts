import { type Action, type Direction, nearestDirection, VECTORS } from '../../../play/actions.ts';

/** `menu` switches between the board and the buttons around it. */
export type PadAction = Action | 'menu';

/** By their index in the standard mapping, with their names on an Xbox pad. */
export const PAD_BUTTONS: readonly (readonly [index: number, action: PadAction, name: string])[] = [
  [0, 'confirm', 'A'],
  [1, 'undo', 'B'],
  [2, 'W', 'X'],
  [3, 'hint', 'Y'],
  [4, 'look', 'LB'],
  [5, 'redo', 'RB'],
  [6, 'reset', 'LT'],
  [7, 'pause', 'RT'],
  [8, 'leave', 'Back'],
  [9, 'menu', 'Start'],
  [10, 'list', 'LS'],
  [12, 'U', '↑'],
  [13, 'D', '↓'],
  [14, 'L', '←'],
  [15, 'R', '→'],
];

/**
 * Without the standard mapping only the face and shoulder buttons lie much as in it. Button 6 may be Back or a
 * trigger, and Start is 7 or 9. It leads to the buttons on screen, which do all the rest.
 */
const UNMAPPED_BUTTONS: typeof PAD_BUTTONS = [
  ...PAD_BUTTONS.filter(([index]) => index < 6),
  [7, 'menu', 'Start'],
  [9, 'menu', 'Start'],
];

export function pressedActions(pad: {
  mapping: string;
  buttons: readonly { pressed: boolean }[];
}): PadAction[] {
  const known = pad.mapping === 'standard' ? PAD_BUTTONS : UNMAPPED_BUTTONS;
  return known.filter(([index]) => pad.buttons[index]?.pressed).map(([, action]) => action);
}

/** How far the stick must lean to press, and how far it must come back to release. */
const PRESS = 0.6;
const RELEASE = 0.35;
/** A held direction lasts until the stick is 60° from it, well past the diagonal. */
const KEEP = Math.cos(Math.PI / 3);

/** The direction of a stick that pointed `before`. The gaps between the thresholds absorb a wobble. */
export function snapStick(x: number, y: number, before: Direction | undefined): Direction | undefined {
  const lean = Math.hypot(x, y);
  if (before && lean > RELEASE) {
    const [alongX, alongY] = VECTORS[before];
    if (x * alongX + y * alongY > lean * KEEP) return before;
  }
  return lean > PRESS ? nearestDirection(x, y) : undefined;
}
