import type { KeyAction } from '../../../editor/painting/keys.ts';
import { keyName, type Key, type Layout } from '../../platform/input/keys.ts';

const US_SIGNS: Partial<Record<string, string>> = { Slash: '/', Minus: '-', Equal: '=', Digit0: '0' };

/**
 * The name of a key among the editor's hotkeys, in upper case. A Latin keyboard goes by what is printed on
 * it, and one for another script by the US key in the same place.
 */
export function hotkeyOf({ key, code }: Key, layout: Layout): string {
  const isOtherScript = (printed: string): boolean =>
    keyName({ key: printed, code: 'KeyA' }) !== printed.toLowerCase();
  const sign = [key, ...layout.values()].some(isOtherScript) ? US_SIGNS[code] : undefined;
  return sign ?? keyName({ key, code }).toUpperCase();
}

/** If a key has an action, performs it and keeps the key from everything else. */
export function takeKey(event: KeyboardEvent, action: KeyAction): boolean {
  if (!action) return false;
  event.preventDefault();
  event.stopPropagation();
  action();
  return true;
}
