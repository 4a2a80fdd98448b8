import { expect, test } from 'vitest';
import { bareGlyph, BUILT_IN_PALETTE } from '../pack/palette.ts';
import { packOf } from '../pack/testing/pack-of.ts';
import { DATA_SLOT, fillPage, isReplaceablePage } from './page.ts';

const readArt = async (glyphs) => Object.fromEntries(glyphs.map((glyph) => [glyph, '<svg></svg>']));

async function dataOf(pack) {
  const page = await fillPage(`before${DATA_SLOT}after`, pack, readArt);
  return JSON.parse(/^before<script[^>]*>([^<]*)<\/script>after<!--[^<]*-->\n$/.exec(page)![1]);
}

test('text of the pack stays inside the data', async () => {
  const pack = { ...packOf('MIAU IS YOU miau'), title: `</script><!-- $& $' ${DATA_SLOT}` };
  expect((await dataOf(pack)).pack).toEqual(pack);
});

test('it holds the artwork of the objects and words on its boards and of the built-in nouns, and no other', async () => {
  const pack = packOf('miau MIAU IS LOVE', { LOVE: '❤️', DUCK: '🦆' });
  const builtIn = new Set(Object.values(BUILT_IN_PALETTE).map(({ glyph }) => bareGlyph(glyph)));
  expect(Object.keys((await dataOf(pack)).art)).toEqual([...builtIn, '❤']);
});

test('a template without its slot is refused', async () => {
  await expect(fillPage('<p>Not found</p>', packOf('miau'), readArt)).rejects.toThrow(/not the game's own/);
});

test.each([
  ['command', 'test', true],
  ['command', 'other', true],
  ['game', 'test', true],
  ['game', 'other', false],
])("the %s's page gives way to the pack %s: %s, and never once it is edited", async (writer, id, gives) => {
  const page = await fillPage(`<p>Play</p>${DATA_SLOT}`, packOf('miau'), readArt, writer);
  expect(isReplaceablePage(page, id)).toBe(gives);
  const edited = [page.replace('Play', 'Mine'), `${page}<p>Mine</p>`, page.replace(/<!--.*-->/, '')];
  expect(edited.filter((text) => isReplaceablePage(text, id))).toEqual([]);
});
