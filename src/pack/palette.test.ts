import { expect, test } from 'vitest';
import { overlayPalette } from './overlay-palette.ts';
import { BUILT_IN_PALETTE, nativeDirection, paletteNouns } from './palette.ts';

test.each([
  ['MIAU', {}, 'left'],
  ['CAT', {}, 'left'],
  ['MIAU', { MIAU: '🐈' }, 'left'],
  ['MIAU', { miau: '🐈\uFE0F' }, 'left'],
  ['MIAU', { MIAU: { glyph: '🐈', color: '#ffffff' } }, 'left'],
  ['MIAU', { MIAU: { glyph: '🐈', faces: 'right' } }, 'right'],
  ['DUCK', { DUCK: { glyph: '🦆', faces: 'left' } }, 'left'],
  ['MIAU', { MIAU: '🐕' }, null],
  ['MIAU', { MIAU: '🐈\u200D⬛' }, null],
  ['TOM', { TOM: '🐈' }, null],
  ['FENN', { FENN: '🦊' }, null],
  ['ROCK', {}, null],
  ['IS', {}, null],
])('the native direction of %s under %j is %s', (noun, entries, side) => {
  expect(nativeDirection(noun, overlayPalette(entries))).toBe(side);
});

test('a repeated glyph keeps its colour, and a new glyph starts afresh', () => {
  const palette = overlayPalette({ MIAU: '🐈', ROCK: '💎' });
  expect(palette.MIAU).toEqual(BUILT_IN_PALETTE.MIAU);
  expect(palette.ROCK).toEqual({ glyph: '💎' });
});

test('LEVEL has a glyph but is no noun of the palette', () => {
  expect(BUILT_IN_PALETTE.LEVEL.glyph).toBe('🗺️');
  expect(paletteNouns(BUILT_IN_PALETTE)).not.toContain('LEVEL');
});
