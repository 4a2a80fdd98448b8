import { expect, test } from 'vitest';
import { WORDS } from '../engine/index.ts';
import { BUILT_IN_PALETTE } from '../pack/palette.ts';
import { contrast } from './color.ts';
import { THEMES } from './theme.ts';
import { labelOf } from './tile-label.ts';
import { tileColors } from './tile.ts';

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

test.each(Object.keys(THEMES))('a lit tile of any colour stands out from the %s ground', (name) => {
  for (const { color } of WORDS) {
    const { edge } = tileColors({ color, shape: 'property', state: 'lit' }, THEMES[name]);
    expect(contrast(edge, THEMES[name].ground[0]), `${color} lit`).toBeGreaterThanOrEqual(3);
  }
});

test('a long word is a stem and a sign, or is broken where it reads well, and no two look alike', () => {
  const label = (text, shape = 'property') => labelOf({ text, shape }, false);
  expect(label('NUDGERIGHT')).toMatchObject({ lines: ['NUDGE'], sign: { heading: 'right' } });
  expect(label('FALLLEFT')).toMatchObject({ lines: ['FALL'], sign: { heading: 'left' } });
  expect(label('POWERED2')).toEqual({ lines: ['POWER', 'ED2'] });
  expect(label('SHARP', 'letter').lines).toEqual([]);
  expect([label('FALLUP', 'noun'), label('SHARP', 'noun')]).toEqual([undefined, undefined]);
  const labels = WORDS.map((word) =>
    JSON.stringify(labelOf({ text: word.name, shape: word.class }, true) ?? word.name),
  );
  expect(new Set(labels).size).toBe(WORDS.length);
});
