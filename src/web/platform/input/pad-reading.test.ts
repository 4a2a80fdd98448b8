import { expect, test } from 'vitest';
import { pressedActions, snapStick } from './pad-reading.ts';

function pressing(mapping: GamepadMappingType, ...pressed: number[]) {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
  return pressedActions({ mapping, buttons });
}

test('the standard mapping has every button', () => {
  expect(pressing('standard', 0, 6, 8, 9, 12)).toEqual(['confirm', 'reset', 'leave', 'menu', 'U']);
});

test('without it, no button whose place is unknown resets, leaves or moves', () => {
  expect(pressing('', 6, 8, 10, 11, 12, 13, 14, 15, 16)).toEqual([]);
});

test('without it, the face buttons work, and so does Start in either usual place', () => {
  expect(pressing('', 0, 1)).toEqual(['confirm', 'undo']);
  expect([pressing('', 7), pressing('', 9)]).toEqual([['menu'], ['menu']]);
});

test.each([
  [0.5, 0, undefined, undefined],
  [0.7, 0.2, undefined, 'R'],
  [0.5, 0, 'R', 'R'],
  [0.3, 0, 'R', undefined],
  [0.6, 0.8, undefined, 'D'],
  [0.6, 0.8, 'R', 'R'],
  [0.3, 0.9, 'R', 'D'],
  [-0.5, 0, 'R', undefined],
] as const)('a stick at %d, %d that pointed %s points %s', (x, y, before, now) => {
  expect(snapStick(x, y, before)).toBe(now);
});
