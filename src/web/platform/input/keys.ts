import { type Action, inFirstSet } from '../../../play/actions.ts';
import { type ChosenKeys, REMAPPABLE } from '../../../save/settings.ts';

/** What is known to be printed on the keys, in lower case, by `KeyboardEvent.code`. */
export type Layout = ReadonlyMap<string, string>;

export type Key = Pick<KeyboardEvent, 'code' | 'key'>;

/** These stay when their action is given another key. */
const STANDING = new Map<string, Action>([
  ['arrowup', 'U'],
  ['arrowleft', 'L'],
  ['arrowdown', 'D'],
  ['arrowright', 'R'],
  ['backspace', 'undo'],
  ['enter', 'confirm'],
  ['escape', 'leave'],
]);

/** The second set, which moves YOU too where nothing is YOU2. */
const BY_PLACE = new Map<string, Action>([
  ['KeyW', "U'"],
  ['KeyA', "L'"],
  ['KeyS', "D'"],
  ['KeyD', "R'"],
]);

const BY_LETTER = new Map<string, Action>([
  [' ', 'W'],
  ['z', 'undo'],
  ['y', 'redo'],
  ['r', 'reset'],
  ['h', 'hint'],
  ['c', 'look'],
  ['k', 'pause'],
  ['l', 'list'],
]);

const AZERTY: Layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a', KeyZ: 'w' }));

const LABELS = new Map(
  Object.entries({ ' ': 'Space', arrowup: '↑', arrowleft: '←', arrowdown: '↓', arrowright: '→' }),
);

/** Such a press is the browser's or the system's. */
export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

function usLetter(code: string): string {
  return code.startsWith('Key') ? code.slice('Key'.length).toLowerCase() : '';
}

/** A keyboard for another script has no Z, so its keys go by their US names. */
export function keyName({ key, code }: Key): string {
  const isOtherScript = /^([^\p{ASCII}\p{Script=Latin}]+|Process)$/u.test(key);
  return (isOtherScript && usLetter(code)) || key.toLowerCase();
}

/** An action whose letter moves, as R does on Colemak, goes to its US place unless it has a second key. */
function displacedAction(code: string, layout: Layout): Action | undefined {
  const letter = usLetter(code);
  const action = BY_LETTER.get(letter);
  const isDisplaced = [...BY_PLACE.keys()].some((place) => layout.get(place) === letter);
  return isDisplaced && action !== 'undo' ? action : undefined;
}

export function actionForKey(key: Key, chosen: ChosenKeys, layout: Layout): Action | undefined {
  const name = keyName(key);
  const choice = Object.entries(chosen).find(([, each]) => each === name)?.[0] as Action | undefined;
  const placed = BY_PLACE.get(key.code);
  const lettered = [BY_LETTER.get(name), displacedAction(key.code, layout)];
  // A player who has chosen another key for that direction gets the letter back, such as Z on AZERTY.
  const usual = placed && inFirstSet(placed) in chosen ? [...lettered, placed] : [placed, ...lettered];
  return choice ?? STANDING.get(name) ?? usual.find((action) => action && !(action in chosen));
}

/** A press that contradicts the layout means that the player has switched to another. */
export function learnLayout(layout: Layout, { code, key }: Key): Layout {
  const printed = key.toLowerCase();
  if (!usLetter(code) || printed.length !== 1 || layout.get(code) === printed) return layout;
  const isSwitched = layout.has(code) || [...layout.values()].includes(printed);
  const guess = AZERTY.get(code) === printed ? AZERTY : [];
  return new Map([...(isSwitched ? [] : layout), ...guess, [code, printed]]);
}

export function labelOf(key: string): string {
  return LABELS.get(key) ?? key.replace(/^[^ß]|(?<=^page)./gu, (letter) => letter.toUpperCase());
}

/** The labels of the keys that do an action, the player's choice first. Each is tried as a press would be. */
export function keysFor(action: Action, chosen: ChosenKeys, layout: Layout): string[] {
  const known = [...layout].map(([code, key]) => ({ code, key }));
  const assumed = [...BY_PLACE.keys()]
    .filter((code) => !layout.has(code))
    .map((code) => ({ code, key: usLetter(code) }));
  const placed = [...known, ...assumed];
  const usual = [...BY_LETTER, ...STANDING].filter(([, each]) => each === action).map(([name]) => name);
  const named = [...Object.values(chosen), ...usual].map(
    (name) => placed.find((key) => keyName(key) === name) ?? { code: '', key: name },
  );
  const working = [...named, ...placed].filter((key) => actionForKey(key, chosen, layout) === action);
  return [...new Set(working.map(({ key }) => labelOf(key)))];
}

/** Whether play has a use for the key with this label. */
export function isPlayKey(label: string, chosen: ChosenKeys, layout: Layout): boolean {
  return REMAPPABLE.some((action) => keysFor(action, chosen, layout).includes(label));
}
