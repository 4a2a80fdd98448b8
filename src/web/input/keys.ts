import type { Action } from './actions.ts';

export interface KeyMap {
  /** By place on the keyboard, as in `KeyboardEvent.code`. These win over `byName`. */
  readonly byPlace: ReadonlyMap<string, Action>;
  /** By what is printed on the key, as in `KeyboardEvent.key`, in lower case. */
  readonly byName: ReadonlyMap<string, Action>;
}

export const DEFAULT_KEYS: KeyMap = {
  byPlace: new Map<string, Action>([
    ['KeyW', 'U'],
    ['KeyA', 'L'],
    ['KeyS', 'D'],
    ['KeyD', 'R'],
  ]),
  byName: new Map<string, Action>([
    ['arrowup', 'U'],
    ['arrowleft', 'L'],
    ['arrowdown', 'D'],
    ['arrowright', 'R'],
    [' ', 'W'],
    ['z', 'undo'],
    ['backspace', 'undo'],
    ['y', 'redo'],
    ['r', 'reset'],
    ['h', 'hint'],
    ['enter', 'confirm'],
    ['escape', 'leave'],
  ]),
};

type KeyPress = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** A keyboard for another script has no Z, so its keys go by their US names. */
function keyName({ key, code }: KeyPress): string {
  const isOtherScript = /^\P{ASCII}$/u.test(key) && code.startsWith('Key');
  return (isOtherScript ? code.slice('Key'.length) : key).toLowerCase();
}

export function actionForKey(press: KeyPress, keys: KeyMap = DEFAULT_KEYS): Action | undefined {
  if (press.ctrlKey || press.metaKey || press.altKey) return undefined;
  return keys.byPlace.get(press.code) ?? keys.byName.get(keyName(press));
}
