import { expect, test } from 'vitest';
import { actionForKey } from './keys.ts';

const plain = { ctrlKey: false, metaKey: false, altKey: false };

test.each([
  ['QWERTY', 'KeyZ', 'z', 'undo'],
  ['caps lock', 'KeyR', 'R', 'reset'],
  ['QWERTZ', 'KeyY', 'z', 'undo'],
  ['AZERTY', 'KeyW', 'z', 'U'],
  ['Russian', 'KeyZ', 'я', 'undo'],
  ['number pad', 'Numpad4', 'ArrowLeft', 'L'],
])('%s: %s, printed %s, is %s', (_, code, key, action) => {
  expect(actionForKey({ ...plain, code, key })).toBe(action);
});

test.each(['ctrlKey', 'metaKey', 'altKey'])('a shortcut with %s is left to the browser', (modifier) => {
  expect(actionForKey({ ...plain, code: 'KeyR', key: 'r', [modifier]: true })).toBeUndefined();
});
