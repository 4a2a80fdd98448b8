import { expect, test } from 'vitest';
import { WORDS } from '../engine/index.ts';
import { BUILT_IN_PALETTE } from '../pack/palette.ts';
import { contrast } from './color.ts';
import { THEMES } from './theme.ts';
import { splitWord, tileColors } from './tile.ts';

test('a word is split evenly, with the longer line first', () => {
  expect(splitWord('DEFEAT', 2)).toEqual(['DEF', 'EAT']);
  expect(splitWord('WATER', 2)).toEqual(['WAT', 'ER']);
  expect(splitWord('HIPPOPOTAMUS', 3)).toEqual(['HIPP', 'OPOT', 'AMUS']);
});

test.each(Object.keys(THEMES))('text is legible on a tile of any colour in the %s theme', (name) => {
  const declared = [...WORDS, ...Object.values(BUILT_IN_PALETTE)].map(({ color }) => color);
  for (const color of [...declared, '#000000', '#ffffff', '#777777', '#0000ff', '#FF0000']) {
    for (const state of ['lit', 'dim', 'struck']) {
      for (const shape of ['noun', 'verb']) {
        const { text, face } = tileColors({ color, shape, state }, THEMES[name]);
        expect(contrast(text, face), `${color} ${shape} ${state}`).toBeGreaterThanOrEqual(4.5);
      }
    }
  }
});
