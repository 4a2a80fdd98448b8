import type { Move } from '../engine/index.ts';

/** What a player can ask for. Every device is translated to these, and only these reach the game. */
export type Action = Move | 'undo' | 'redo' | 'reset' | 'hint' | 'look' | 'confirm' | 'leave';

export type Perform = (action: Action) => void;

/** Names the key that does an action on this player's keyboard, such as `Z`. */
export type KeyNamer = (action: Action) => string;

export const MOVE_NAMES: Readonly<Record<Move, string>> = {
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
