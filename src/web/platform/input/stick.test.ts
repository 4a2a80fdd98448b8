import { expect, test } from 'vitest';
import { snapStick } from './stick.ts';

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
