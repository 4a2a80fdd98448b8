import { encode, decode } from 'fast-png';
import { strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../../save/link.ts';
import { loadPack } from '../../load-pack.ts';
import { imported, played } from './testing/imported.ts';
import { levelFiles, packFiles } from './testing/write-pack.ts';

const WALK = 'BABA IS YOU / FLAG IS WIN / baba . flag';

const one = (level) => imported(levelFiles('a', level));
const rulesOf = (pack, id) =>
  played(pack, id)
    .rules()
    .map(({ text }) => text);

function edited(level, edit) {
  const files = levelFiles('a', level);
  return imported({ ...files, 'a.ld': strToU8(edit(strFromU8(files['a.ld']))) });
}

test('a level keeps its texts, headings and stacks, and is won', async () => {
  const board = 'BABA IS:down YOU / FLAG IS WIN / tile+baba:left . tile+rock:up+flag';
  const general = { name: ' a; b = "c" #1 ', subtitle: 'for $5', author: '$3,1some$0,3one' };
  const { pack, rows, warnings } = await imported(
    packFiles({ 'My Level - 2': { board, general } }, { name: 'Two Ponds', author: 'us' }),
  );
  expect(pack).toMatchObject({ id: 'two-ponds', title: 'Two Ponds', author: 'us' });
  expect(pack.proofs).toMatchObject([
    { id: 'my-level-2', title: 'a; b = "c" #1', intro: 'for $5 · By someone' },
  ]);
  expect([rows['my-level-2'], warnings]).toEqual([board, []]);
  expect(played(pack, 'my-level-2', 'RR').status).toBe('won');
});

test('pieces are created by column, then row, then layer', async () => {
  const { pack } = await one({ board: 'rock+key box / wall flag+tile' });
  expect(
    played(pack, 'a')
      .entities()
      .map(({ name }) => name)
      .join(' '),
  ).toBe('ROCK KEY WALL BOX FLAG TILE');
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['comments and blank lines', (text) => text.replaceAll('\n', '\n-- name=no\n\n')],
  ['a key in another case', (text) => `${text}[general]\nName=no\nselectorx=1\nselectorY=1`],
  ['a list that goes on', (text) => text.replace('changed=object120,', 'changed=object120,\nchanged2=')],
  ['a slot that is not listed as changed', (text) => `${text}[tiles]\nobject000_name=keke`],
  ['a stale name in the list of objects', (text) => `${text}[currobjlist]\n1name=keke\n1object=object000`],
])('a file with %s gives the same level', async (_, edit) => {
  const level = { board: `${WALK} / CRAB crab .`, general: { leveltype: 1 } };
  const [usual, variant] = [await one(level), await edited(level, edit)];
  expect([variant.pack, variant.warnings]).toEqual([usual.pack, []]);
});

test('the list of objects names a spare slot that has no other name', async () => {
  const { rows } = await edited(
    { board: 'AUTO' },
    (text) => `${text.replace(/object120_.*/g, '')}[currobjlist]\n1name=text_sad\n1object=object120`,
  );
  expect(rows.a).toBe('SAD');
});

test('the fields of a slot replace the usual ones one by one, and the picture decides nothing', async () => {
  const slots = {
    rock: { name: 'key' },
    WALL: { name: 'door' },
    box: { unittype: 'text' },
    keke: { image: 'baba' },
  };
  expect((await one({ board: 'rock key WALL box keke', slots })).rows.a).toBe('key key DOOR BOX keke');
});

test('a word that one level makes a noun stays a word in the others, and is spelt as each level has it', async () => {
  const board = 'BABA IS [E] [N] [D] / END IS PUSH end .';
  const { pack, rows, warnings } = await imported(
    packFiles({
      noun: { board, slots: { END: { type: 0 } } },
      word: { board: 'BABA IS [E] [N] [D] / FLAG IS END . .' },
    }),
  );
  expect(rows.noun).toContain('END-NOUN IS PUSH end-noun');
  expect(pack.palette['END-NOUN'].label).toBe('END');
  expect(rulesOf(pack, 'noun')).toEqual(['BABA IS END-NOUN', 'END-NOUN IS PUSH']);
  expect(rulesOf(pack, 'word')).toEqual(['BABA IS END', 'FLAG IS END']);
  expect(warnings).toContain('END is made a noun, so it has none of its usual effect in this level');
  expect(rulesOf(readLink(writeLink(pack, pack.proofs[0])).pack, 'noun')).toEqual(rulesOf(pack, 'noun'));
});

test.each([
  ['hot dog', 'HOT-DOG', 'HOT DOG'],
  ['4leaf', 'NOUN-4LEAF', '4LEAF'],
  ['(what?)', 'WHAT', '(WHAT?)'],
  ['🦆', 'NOUN', '🦆'],
  ['Wall', 'WALL-NOUN', 'WALL'],
  ['__proto__', 'PROTO', '__PROTO__'],
  ['x'.repeat(300), 'X'.repeat(22), `${'X'.repeat(31)}…`],
])('the noun %s gets the key %s and keeps its label', async (name, key, label) => {
  const { pack, source } = await one({
    board: 'KEKE IS YOU keke wall',
    slots: { KEKE: { name: `text_${name}` }, keke: { name } },
  });
  expect(pack.palette[key].label).toBe(label);
  expect(
    played(pack, 'a')
      .entities()
      .filter(({ controlled }) => controlled),
  ).toMatchObject([{ name: key }]);
  expect(await loadPack(source('a.json'), 'a.json')).toEqual(pack);
});

test('names that would share a key stay two nouns', async () => {
  const { rows } = await one({
    board: 'rock box key',
    slots: { rock: { name: 'a b' }, box: { name: 'a-b' }, key: { name: 'a+b' } },
  });
  expect(rows.a).toBe('a-b-2 a-b a-b-3');
});

test("letters spell a noun that is only in their level's slots, and none of another level", async () => {
  const board = 'BABA IS [O] [X] . / KEKE IS [Y] [A] [K] / ROCK IS ALL rock .';
  const { pack } = await imported(packFiles({ a: { board, slots: { OX: {} } }, b: { board: 'YAK yak' } }));
  expect(rulesOf(pack, 'a')).toEqual(['BABA IS OX', 'ROCK IS ALL']);
  const objects = played(pack, 'a', 'W')
    .entities()
    .filter(({ word }) => !word);
  expect(objects.map(({ name }) => name).sort()).toEqual(['BABA', 'KEKE', 'OX', 'ROCK']);
});

test('letter tiles may be long, or signs, or words', async () => {
  const board = 'BABA IS [SH] [IFT] / KEKE IS [UP] [?] / ROCK PLAY [C4] [X]';
  const { pack, rows } = await one({ board, slots: { '[UP]': { type: 5 }, '[X]': { name: 'text_+' } } });
  expect(rows.a).toBe(board.replace('X', '＋'));
  expect(rulesOf(pack, 'a')).toEqual(['BABA IS SHIFT', 'ROCK PLAY C4']);
});

test.each([
  [{ board: 'PURR', slots: { PURR: { type: 2 } } }, 'it needs a Lua mod for the word "purr"'],
  [{ board: 'WIN', slots: { WIN: { name: 'text_Win' } } }, 'it needs a Lua mod for the word "Win"'],
  [{ board: 'TEXT_BABA' }, 'it needs a Lua mod for the word "text_baba"'],
  [{ board: '. '.repeat(129) }, 'the board is 129 by 1, and may be at most 128 by 128'],
])('%j is skipped, and the rest play', async (level, reason) => {
  const { pack, skipped } = await imported(
    packFiles({ bad: level, good: { board: WALK, slots: { PURR: { type: 2 } } } }),
  );
  expect([pack.proofs.map(({ id }) => id), skipped]).toEqual([['good'], [{ file: 'bad.l', reason }]]);
});

test('mods, odd types and repeated keys are warned of', async () => {
  const level = { board: WALK, slots: { WIN: { type: 1 } }, more: '[general]\nname=b' };
  expect((await imported(packFiles({ a: level }, { mods: 1 }))).warnings).toEqual([
    'the pack uses Lua mods, which are never run: any of its levels may play differently',
    '"name" has two values, so the later one counts',
    'the word "win" is given the unusual type 1, so it keeps its usual one',
  ]);
});

const flat = (width, height, ...pixel) =>
  encode({
    width,
    height,
    channels: pixel.length,
    data: Uint8Array.from(
      Array(width * height)
        .fill(pixel)
        .flat(),
    ),
  });
const firstPixel = (uri) => [...decode(Buffer.from(uri.split(',')[1], 'base64')).data.subarray(0, 4)];

test.each([
  ['RGBA', flat(2, 2, 255, 128, 255, 77), [200, 50, 0, 77]],
  ['RGB', flat(2, 2, 255, 128, 255), [200, 50, 0, 255]],
  ['grey with alpha', flat(2, 2, 255, 9), [200, 100, 0, 9]],
  [
    'indexed',
    encode({ width: 1, height: 1, channels: 1, data: Uint8Array.of(0), palette: [[255, 0, 0, 30]] }),
    [200, 0, 0, 30],
  ],
  [
    '16 bits',
    encode({ width: 1, height: 1, channels: 1, depth: 16, data: Uint16Array.of(65_535) }),
    [200, 100, 0, 255],
  ],
])("a sprite in %s is multiplied by its slot's colour", async (_, png, pixel) => {
  const slots = { yak: { image: 'Hairy', root: 0, colour: '2,4', tiling: 2 } };
  const level = { board: 'yak', slots, general: { palette: 'own.png', paletteroot: 0 } };
  const { pack } = await imported({
    ...levelFiles('a', level),
    'Sprites/hairy_0_1.png': png,
    'Palettes/own.png': flat(7, 5, 200, 100, 0),
  });
  expect([firstPixel(pack.palette.YAK.image), pack.palette.YAK.faces]).toEqual([pixel, 'right']);
});

test.each([
  [{}, '"Sprites/yak_0_1.png" is missing'],
  [{ 'Sprites/yak_0_1.png': flat(2, 2, 9).subarray(0, 40) }, '"Sprites/yak_0_1.png" is no sound PNG'],
  [{ 'Sprites/yak_0_1.png': flat(600, 1, 9) }, '"Sprites/yak_0_1.png" is 600 by 1 pixels'],
])('a sprite that cannot be used costs only a warning', async (sprites, reason) => {
  const { warnings } = await imported({
    ...levelFiles('a', { board: 'yak', slots: { yak: { image: 'yak', root: 0 } } }),
    ...sprites,
  });
  expect(warnings).toEqual([`a picture is left out: ${reason}`]);
});

test("one level's sprite for a noun of the editor does not replace our art in the others", async () => {
  const levels = { a: { board: 'rock', slots: { rock: { image: 'x', root: 0 } } }, b: { board: 'rock' } };
  expect(
    (await imported({ ...packFiles(levels), 'Sprites/x_0_1.png': flat(1, 1, 9) })).pack.palette.ROCK.glyph,
  ).toBe('🪨');
});
