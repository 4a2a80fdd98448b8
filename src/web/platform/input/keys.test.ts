import { expect, test } from 'vitest';
import { actionForKey, isPlayKey, keysFor, learnLayout } from './keys.ts';

const layoutOf = (keys) => new Map<string, string>(Object.entries(keys));
const unknown = layoutOf({});

test.each([
  ['QWERTY', 'KeyZ', 'z', 'undo'],
  ['caps lock', 'KeyR', 'R', 'reset'],
  ['QWERTZ', 'KeyY', 'z', 'undo'],
  ['AZERTY', 'KeyW', 'z', "U'"],
  ['AZERTY', 'KeyQ', 'a', undefined],
  ['Russian', 'KeyZ', 'я', 'undo'],
  ['Greek', 'KeyC', 'ψ', 'look'],
  ['an input method', 'KeyR', 'Process', 'reset'],
  ['Bépo', 'KeyZ', 'à', undefined],
  ['number pad', 'Numpad4', 'ArrowLeft', 'L'],
])('%s: %s, printed %s, is %s', (_, code, key, action) => {
  expect(actionForKey({ code, key }, {}, unknown)).toBe(action);
});

test.each([
  ['U', {}, {}, ['↑']],
  ["U'", {}, {}, ['W']],
  ["U'", { "U'": 'i' }, {}, ['I']],
  ["U'", { U: 'i' }, {}, ['W']],
  ['U', { U: 'w' }, {}, ['W', '↑']],
  ['look', { look: 'k' }, {}, ['K']],
  ['undo', {}, {}, ['Z', 'Backspace']],
  ["U'", {}, { KeyW: 'z' }, ['Z']],
  ['undo', {}, { KeyW: 'z', KeyZ: 'w' }, ['Backspace']],
  ['undo', { U: 'i' }, { KeyW: 'z' }, ['Z', 'Backspace']],
  ['undo', {}, { KeyZ: 'я' }, ['Я', 'Backspace']],
  ['reset', {}, { KeyS: 'r', KeyR: 'p' }, ['P']],
  ['undo', { undo: 'pagedown' }, {}, ['PageDown', 'Backspace']],
  ['reset', { undo: 'r' }, {}, []],
] as const)('%s, with the choices %j on the layout %j, has the keys %j', (action, chosen, keys, labels) => {
  expect(keysFor(action, chosen, layoutOf(keys))).toEqual(labels);
});

test('one telling key gives away AZERTY, and one more a switch back', () => {
  const azerty = learnLayout(unknown, { code: 'KeyA', key: 'q' });
  expect(keysFor('undo', {}, azerty)).toEqual(['Backspace']);
  expect(keysFor('undo', {}, learnLayout(azerty, { code: 'KeyZ', key: 'z' }))).toEqual(['Z', 'Backspace']);
});

test('P belongs to play once it is chosen, or when the layout puts an action there', () => {
  expect(isPlayKey('P', {}, unknown)).toBe(false);
  expect(isPlayKey('P', { undo: 'p' }, unknown)).toBe(true);
  expect(isPlayKey('P', {}, layoutOf({ KeyS: 'r', KeyR: 'p' }))).toBe(true);
});
