import { expect, test } from 'vitest';
import { bareGlyph, BUILT_IN_PALETTE } from '../pack/palette.ts';
import { packOf } from '../pack/testing/pack-of.ts';
import { DATA_SLOT, fillPage, HEAD_SLOT, isReplaceablePage } from './page.ts';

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

test.each([
  [{ description: '\n  Ducks\r\n  and frogs.\n' }, 'Test', 'Ducks and frogs.'],
  [
    { title: '</title>&lt; $&', description: '"><b>' },
    '&#60;/title&#62;&#38;lt; $&#38;',
    '&#34;&#62;&#60;b&#62;',
  ],
  [
    { author: '"', description: ' ' },
    'Test',
    '1 proof by &#34; for MIAU, an emoji puzzle game whose rules are words on the board.',
  ],
])('the head tells of %j, as text', async (fields, title, about) => {
  const page = await fillPage(`${HEAD_SLOT}\n${DATA_SLOT}`, { ...packOf('miau'), ...fields }, readArt);
  expect(page.split('\n').slice(0, 5)).toEqual([
    `<title>${title}</title>`,
    `<meta name="description" content="${about}">`,
    '<meta property="og:type" content="website">',
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${about}">`,
  ]);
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
