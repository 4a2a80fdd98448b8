import { expect, test } from 'vitest';
import { openProofs } from './unlock.ts';

test.each([
  ['........', 'ooooo---'],
  ['xx.x......', 'oooooooo--'],
  ['.......x..', 'ooooo--oo-'],
  ['..', 'oo'],
])('having met %s opens %s', (met, open) => {
  const opened = openProofs(met.split('').map((mark) => mark === 'x'));
  expect(opened.map((isOpen) => (isOpen ? 'o' : '-')).join('')).toBe(open);
});
