import type { Direction, Move } from '../engine/index.ts';

/** A direction of the second set, which steers YOU2. */
export type SecondDirection = `${Direction}'`;

/** A move of one key: a direction of either set, or a wait. */
export type Stroke = Direction | SecondDirection | 'W';

/** What a player can ask for. Every device is translated to these, and only these reach the game. */
export type Action =
  | Stroke
  | 'undo'
  | 'redo'
  | 'reset'
  | 'hint'
  | 'look'
  | 'pause'
  | 'list'
  | 'confirm'
  | 'leave';

export type Perform = (action: Action) => void;

/** Names the key that does an action on this player's keyboard, such as `Z`. */
export type KeyNamer = (action: Action) => string;

/**
 * The two sets of directions are `joined` as one until something is YOU2. They are `swapped` when the player has
 * turned the swipes, the D-pad and the first gamepad over to YOU2.
 */
export type Sets = 'joined' | 'split' | 'swapped';

export type { Direction, Move };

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

/** A tick of LEVEL IS AUTO may hold one from each set. They come as they are pressed by hand, YOU2's first. */
export function strokesOf(move: Move): Stroke[] {
  return move.split('+').reverse() as Stroke[];
}

export function isSecond(action: string): action is SecondDirection {
  return action.endsWith("'");
}

/** The same direction in the first set. Any other action stays as it is. */
export function inFirstSet<Given extends string>(action: Given): Exclude<Given, SecondDirection> | Direction {
  return (isSecond(action) ? action[0] : action) as Direction;
}

export function isDirection(action: string): action is Direction | SecondDirection {
  return inFirstSet(action) in VECTORS;
}

/** What an action means while the sets are so. Only directions change. */
export function underSets<Given extends string>(action: Given, sets: Sets): Given | Stroke {
  if (sets === 'split' || !isDirection(action)) return action;
  return sets === 'joined' || isSecond(action) ? inFirstSet(action) : (`${action}'` as Stroke);
}

const WAYS: Readonly<Record<Direction, string>> = { U: 'up', L: 'left', D: 'down', R: 'right' };

export function strokeName(stroke: Stroke): string {
  return stroke === 'W' ? 'Wait' : `Move ${isSecond(stroke) ? 'YOU2 ' : ''}${WAYS[inFirstSet(stroke)]}`;
}

/** Whether it comes again for as long as it is held. */
export function repeats(action: Action): boolean {
  return isDirection(action) || ['W', 'undo', 'redo'].includes(action);
}
