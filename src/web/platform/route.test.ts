import { expect, test } from 'vitest';
import { parseAddress, proofAddress } from './route.ts';

test.each([
  ['', { screen: 'home' }],
  ['#/', { screen: 'home' }],
  ['#/play/core', { screen: 'pack', pack: 'core' }],
  ['#/play/core/one/', { screen: 'play', pack: 'core', proof: 'one' }],
  [proofAddress('a', 'ä/%'), { screen: 'play', pack: 'a', proof: 'ä/%' }],
  ['#/shared/a-b_c', { screen: 'shared', payload: 'a-b_c' }],
  ['#/shared/a%E', { screen: 'shared', payload: 'a%E' }],
  ['#/shared', { screen: 'shared', payload: '' }],
  ['#/edit', { screen: 'drafts' }],
  ['#/edit/a1', { screen: 'editor', draft: 'a1' }],
  ['#/edit/a1/b', { screen: 'unknown' }],
  ['#/play', { screen: 'unknown' }],
  ['#/play/a/b/c', { screen: 'unknown' }],
  ['#/play/%E0%A4', { screen: 'unknown' }],
])('the address "%s"', (address, route) => {
  expect(parseAddress(address)).toEqual(route);
});
