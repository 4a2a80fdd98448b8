import { settings } from '../storage/settings.ts';
import type { Action } from '../../../play/actions.ts';
import { keysFor } from './keys.ts';
import { layout } from './layout.ts';

/** Every key that does the action now. A component that calls this follows remapping and the layout. */
export function keyLabels(action: Action): string[] {
  return keysFor(action, settings.value.keys, layout.value);
}

/** The key to name on screen, such as `Z`. A dash if the player has left the action without one. */
export function keyLabel(action: Action): string {
  return keyLabels(action)[0] ?? '–';
}
