import type { Direction } from '../engine/index.ts';

/** What a player can ask for. Every device is translated to these, and only these reach the game. */
export type Action = Direction | 'W' | 'undo' | 'redo' | 'reset' | 'hint' | 'look' | 'confirm' | 'leave';

export type Perform = (action: Action) => void;

/** Names the key that does an action on this player's keyboard, such as `Z`. */
export type KeyNamer = (action: Action) => string;

export const MOVE_NAMES: Readonly<Record<Direction | 'W', string>> = {
  U: 'Move up',
  L: 'Move left',
  D: 'Move down',
  R: 'Move right',
  W: 'Wait',
};

const REPEATING: readonly Action[] = ['U', 'D', 'L', 'R', 'W', 'undo', 'redo'];

/** Whether it comes again for as long as it is held. */
export function repeats(action: Action): boolean {
  return REPEATING.includes(action);
}

export type { Direction };

export const VECTORS: Readonly<Record<Direction, readonly [x: number, y: number]>> = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
};

export function nearestDirection(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'R' : 'L';
  return y > 0 ? 'D' : 'U';
}
