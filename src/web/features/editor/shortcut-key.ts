import { keyName, type Key, type Layout } from '../../platform/input/keys.ts';

const US_SIGNS: Partial<Record<string, string>> = { Slash: '/', Minus: '-', Equal: '=', Digit0: '0' };

/**
 * The name of a key among the editor's shortcuts, in upper case. A Latin keyboard goes by what is printed on
 * it, and one for another script by the US key in the same place.
 */
export function shortcutKey({ key, code }: Key, layout: Layout): string {
  const isOtherScript = (printed: string): boolean =>
    keyName({ key: printed, code: 'KeyA' }) !== printed.toLowerCase();
  const sign = [key, ...layout.values()].some(isOtherScript) ? US_SIGNS[code] : undefined;
  return sign ?? keyName({ key, code }).toUpperCase();
}
