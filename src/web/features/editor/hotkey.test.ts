import { expect, test } from 'vitest';
import { hotkeyOf } from './hotkey.ts';

test.each([
  ['Russian', 'я', 'KeyZ', 'ф', 'Z'],
  ['Russian', 'Я', 'KeyZ', 'ф', 'Z'],
  ['Russian', '.', 'Slash', 'ф', '/'],
  ['Greek', 'π', 'KeyP', 'α', 'P'],
  ['Arabic', 'لا', 'KeyB', 'ش', 'B'],
  ['Thai', 'ข', 'Minus', 'ฟ', '-'],
  ['AZERTY', 'z', 'KeyW', 'q', 'Z'],
  ['AZERTY', '!', 'Slash', 'q', '!'],
  ['Dvorak', 'z', 'Slash', 'a', 'Z'],
  ['Dvorak', ',', 'KeyW', 'a', ','],
  ['German', '-', 'Slash', 'a', '-'],
])('on a %s keyboard, %s at %s', (_, key, code, printedOnA, name) => {
  expect(hotkeyOf({ key, code }, new Map([['KeyA', printedOnA]]))).toBe(name);
});
