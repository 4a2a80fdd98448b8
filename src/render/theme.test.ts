import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { WORDS } from '../engine/index.ts';
import { BUILT_IN_PLACES } from '../pack/places/built-in.ts';
import { drawBackdrop } from './backdrop.ts';
import { contrast } from './color.ts';
import { panelColors, themeAt, THEMES } from './theme.ts';
import { tileColors } from './tile.ts';

/** As an author might ask for, with no thought for the words. */
function garish(color) {
  const colors = { ground: color, sky: color, haze: color, land: color, glow: color };
  return [color, { ...BUILT_IN_PLACES.dusk, dark: colors, light: colors }];
}

const PLACES = [
  ...Object.entries(BUILT_IN_PLACES),
  ...['#000000', '#ffffff', '#808080', '#ff0000', '#00ff00'].map(garish),
];
const css = readFileSync(new URL('../web/ui/base.css', import.meta.url), 'utf8');

describe.each([
  ['dark', 0],
  ['light', 1],
])('in the %s theme', (name, order) => {
  const textColors = ['text', 'muted', 'accent-text'].map(
    (part) => [...css.matchAll(new RegExp(`--${part}: (#\\w+)`, 'g'))][order][1],
  );

  test('the faintest text is the style sheet’s', () => {
    expect(THEMES[name].faintText).toBe(textColors[1]);
  });

  test.each(PLACES)('words and text can be read in %s', (_, place) => {
    const theme = themeAt(place, name);
    const context = createCanvas(160, 100).getContext('2d');
    // Its specks of light are left out.
    drawBackdrop(Object.assign(context, { arc() {} }), 160, 100, theme);
    const pixels = Buffer.from(context.getImageData(0, 0, 160, 100).data).toString('hex');
    const { line, ...panels } = panelColors(theme);
    const behind = new Set([
      ...pixels.match(/.{8}/g).map((pixel) => `#${pixel.slice(0, 6)}`),
      ...Object.values(panels),
    ]);
    expect(
      Math.min(...textColors.flatMap((text) => [...behind].map((color) => contrast(text, color)))),
    ).toBeGreaterThanOrEqual(4.5);
    expect(line).not.toBe(panels.surface);

    const tiles = WORDS.flatMap(({ color }) =>
      ['lit', 'dim'].map((state) => ({ state, ...tileColors({ color, shape: 'property', state }, theme) })),
    );
    expect(Math.min(...tiles.map(({ text, face }) => contrast(text, face)))).toBeGreaterThanOrEqual(4.5);
    expect(
      Math.min(
        ...tiles.filter(({ state }) => state === 'lit').map(({ edge }) => contrast(edge, theme.ground[0])),
      ),
    ).toBeGreaterThanOrEqual(3);
  });
});
