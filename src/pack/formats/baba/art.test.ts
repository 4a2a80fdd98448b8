import shortcodes from 'emojibase-data/en/shortcodes/github.json';
import { expect, test } from 'vitest';
import { notoArt } from '../../../../scripts/noto.ts';
import { Checker } from '../../checker.ts';
import { checkPalette } from '../../check-palette.ts';
import { artOf, bareGlyph } from '../../palette.ts';
import { knownProfile } from '../../profiles.ts';
import { nounArt, placeForPalette } from './art.ts';
import { NOUN_TABLE } from './noun-table.ts';

const NOUNS = Object.keys(NOUN_TABLE);
const STRANGERS = ['border', 'border2', 'wug', 'x', '?', '猫', 'two words', 'constructor', 'snail', '🦔'];

test('each of the 157 nouns, and any other, has a picture of its own', () => {
  expect(NOUNS).toHaveLength(157);
  const names = [...NOUNS, ...STRANGERS, 'rabbit', 'chipmunk', '🐇'];
  expect(new Set(names.map((name) => bareGlyph(artOf(nounArt(name)))))).toHaveLength(names.length);
});

test('every glyph that a name can get is in the bundled art', () => {
  const art = notoArt();
  const glyphs = [...NOUNS, ...Object.values(shortcodes).flat()].flatMap((name) => nounArt(name).glyph ?? []);
  expect(glyphs.filter((glyph) => !art.has(bareGlyph(glyph)))).toEqual([]);
});

test('the checker has nothing to say of any look', () => {
  const checker = new Checker();
  const palette = Object.fromEntries([...NOUNS, ...STRANGERS].map((name, at) => [`N${at}`, nounArt(name)]));
  checkPalette({ palette }, checker);
  expect([...checker.faults, ...checker.slips, ...checker.warnings]).toEqual([]);
});

test('each `faces` is what is known of the art', () => {
  for (const [noun, { glyph = '', faces }] of Object.entries(NOUN_TABLE))
    expect([noun, faces]).toEqual([noun, knownProfile(glyph)]);
  expect(nounArt('BABA').faces).toBe('left');
});

test('a noun outside the table is the emoji of its name, or else a badge', () => {
  expect(nounArt('snail')).toMatchObject({ glyph: '🐌', faces: 'left' });
  expect(nounArt('🦔')).toMatchObject({ glyph: '🦔', faces: 'left' });
  expect(nounArt('wug').image).toMatch(/^data:image\/png/);
  expect(nounArt('WUG')).toEqual(nounArt('wug'));
});

test.each([
  ['ocean.png', 'shore'],
  ['Volcano.PNG', 'volcano'],
  ['snow.png', 'snow'],
  ['mine.png', 'dusk'],
  ['constructor', 'dusk'],
])('the palette %s is the place %s', (file, place) => {
  expect(placeForPalette(file)).toBe(place);
});

test.each([
  [[20, 60, 25], 'garden'],
  [[15, 15, 70], 'night'],
  [[70, 40, 20], 'house'],
  [[0, 0, 0], 'ruins'],
])('a pack’s own palette with the ground %j is the place %s, whatever its name', (color, place) => {
  expect(placeForPalette('ocean.png', Array(35).fill(color))).toBe(place);
});
