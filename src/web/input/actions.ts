import type { Move } from '../../engine/index.ts';

/** What a player can ask for. Every device is translated to these, and only these reach the game. */
export type Action = Move | 'undo' | 'redo' | 'reset' | 'hint' | 'confirm' | 'leave';

export type Perform = (action: Action) => void;
