import type { Action } from './actions.ts';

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
  [8, 'leave', 'Back'],
  [9, 'menu', 'Start'],
  [12, 'U', '↑'],
  [13, 'D', '↓'],
  [14, 'L', '←'],
  [15, 'R', '→'],
];
