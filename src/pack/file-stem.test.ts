import { expect, test } from 'vitest';
import { fileStem } from './file-stem.ts';

test.each([
  ['pond', 'The Pond', 'pond'],
  ['pack-114460de', 'Lunch for Two!', 'lunch-for-two'],
  ['pack-114460de', '猫', 'pack-114460de'],
])('the file of %s, titled %s, is called %s', (id, title, stem) => {
  expect(fileStem({ id, title })).toBe(stem);
});
