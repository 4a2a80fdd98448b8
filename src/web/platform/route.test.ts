import { expect, test } from 'vitest';
import { parseAddress, proofAddress } from './route.ts';

test.each([
  ['', { page: 'home' }],
  ['#/', { page: 'home' }],
  ['#/play/core', { page: 'pack', pack: 'core' }],
  ['#/play/core/one/', { page: 'play', pack: 'core', proof: 'one' }],
  [proofAddress('a', 'ä/%'), { page: 'play', pack: 'a', proof: 'ä/%' }],
  ['#/shared/a-b_c', { page: 'shared', payload: 'a-b_c' }],
  ['#/shared/a%E', { page: 'shared', payload: 'a%E' }],
  ['#/shared', { page: 'shared', payload: '' }],
  ['#/edit', { page: 'drafts' }],
  ['#/edit/a1', { page: 'editor', draft: 'a1' }],
  ['#/edit/a1/b', { page: 'unknown' }],
  ['#/play', { page: 'unknown' }],
  ['#/play/a/b/c', { page: 'unknown' }],
  ['#/play/%E0%A4', { page: 'unknown' }],
])('the address "%s"', (address, route) => {
  expect(parseAddress(address)).toEqual(route);
});
