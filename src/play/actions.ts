import type { Direction, Move } from '../engine/index.ts';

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

/** A move of one key: a direction of either set, or a wait. */
export type Stroke = Direction | `${Direction}'` | 'W';

/** A tick of LEVEL IS AUTO may hold one from each set. */
export function strokesOf(move: Move): Stroke[] {
  return move.split('+') as Stroke[];
}

/** Whether it is of the second set of directions, which steers YOU2. */
export function isSecond(action: string): action is `${Direction}'` {
  return action.endsWith("'");
}

/** The same direction in the first set. Any other action stays as it is. */
export function inFirstSet<Given extends string>(action: Given): Exclude<Given, `${Direction}'`> | Direction {
  return (isSecond(action) ? action[0] : action) as Direction;
}

export function strokeName(stroke: Stroke): string {
  const name = MOVE_NAMES[inFirstSet(stroke)];
  return isSecond(stroke) ? name.replace('Move', 'Move YOU2') : name;
}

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
