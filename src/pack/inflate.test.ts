import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { inflate } from './inflate.ts';

test.each([
  ['short', Uint8Array.from({ length: 300 }, (_, at) => at % 7)],
  ['long', Uint8Array.from({ length: 4000 }, (_, at) => Math.abs(Math.sin(at)) * 1e6)],
])('a %s stream is unpacked only if it is whole and within its bound', (_, bytes) => {
  const packed = zlibSync(bytes);
  expect(inflate(packed, bytes.length)).toEqual(bytes);
  expect(inflate(packed, bytes.length - 1)).toBe('too-large');
  for (const length of [0, 2, 6, 10, packed.length - 1])
    expect(inflate(packed.subarray(0, length), bytes.length)).toBe('damaged');
});
