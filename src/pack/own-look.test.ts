import { crc32, deflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { loadPack } from './load-pack.ts';
import { nativeDirection, PNG_URI_OPENING } from './palette.ts';
import { HERON } from './testing/images.ts';
import { labelFor } from './vocabulary.ts';

const PROOFS = [{ id: 'a', title: 'A', board: 'MIAU IS YOU miau' }];
const sourceOf = (fields) => JSON.stringify({ id: 'p', title: 'P', ...fields, proofs: PROOFS }, null, 1);
const load = (fields) => loadPack(sourceOf(fields), 'p.json');
const problemsOf = (fields) =>
  load(fields).then(
    () => [],
    ({ problems }) => problems,
  );
const messagesOf = async (fields) => (await problemsOf(fields)).map(({ message }) => message);
const withImage = (image) => ({ palette: { HERON: { image } } });
const uriOf = (bytes) => PNG_URI_OPENING + Buffer.from(bytes).toString('base64');
const bytesOf = (uri) => Buffer.from(uri.slice(PNG_URI_OPENING.length), 'base64');

function chunk(type, data = Buffer.alloc(0)) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** By default 8-bit grey and black all over. */
function png({
  width = 4,
  height = 4,
  depth = 8,
  color = 0,
  interlace = 0,
  extra = [],
  rows = Buffer.alloc((width + 1) * height),
}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, color, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return uriOf(
    Buffer.concat([
      bytesOf(HERON).subarray(0, 8),
      chunk('IHDR', header),
      ...extra,
      chunk('IDAT', deflateSync(rows)),
      chunk('IEND'),
    ]),
  );
}

test.each([
  ['true colour', HERON],
  [
    'a palette of 2 bits',
    png({ width: 5, depth: 2, color: 3, extra: [chunk('PLTE', Buffer.alloc(3))], rows: Buffer.alloc(12) }),
  ],
  ['16 bits', png({ depth: 16, color: 6, rows: Buffer.alloc(4 * 33) })],
  ['interlacing', png({ width: 3, height: 3, interlace: 1, rows: Buffer.alloc(15) })],
  ['the largest size', png({ width: 512, height: 512 })],
])('a PNG with %s is taken, and a decoder agrees', async (_, image) => {
  expect((await load(withImage(image))).palette.HERON).toEqual({ image });
  expect((await loadImage(image)).width).toBeGreaterThan(0);
});

test('an image may be wrapped over lines', async () => {
  const wrapped = `\n${PNG_URI_OPENING}\r\n${HERON.slice(PNG_URI_OPENING.length).replace(/.{20}/g, '$&\r\n  ')}`;
  expect((await load(withImage(wrapped))).palette.HERON.image).toBe(HERON);
});

test.each([
  ['a path', 'heron.png', 'must be a PNG as a data URI'],
  ['an SVG', 'data:image/svg+xml;base64,AAAA', 'must be a PNG as a data URI'],
  ['an ellipsis', `${PNG_URI_OPENING}iVBOR…`, 'is not written in base64'],
  ['a JPEG', uriOf(createCanvas(4, 4).toBuffer('image/jpeg')), 'is not a PNG'],
  ['a lost end', uriOf(bytesOf(HERON).subarray(0, -14)), 'is cut off'],
  ['too few rows', png({ rows: Buffer.alloc(10) }), 'is a damaged PNG'],
  ['far more rows than it declares', png({ rows: Buffer.alloc(20_000_000) }), 'is a damaged PNG'],
  ['an unknown filter', png({ rows: Buffer.alloc(20, 9) }), 'is a damaged PNG'],
  ['no palette', png({ color: 3 }), 'is a damaged PNG'],
  ['no width', png({ width: 0 }), 'is a damaged PNG'],
  ['a vast size', png({ width: 60_000, height: 60_000, rows: Buffer.alloc(1) }), 'is 60000 by 60000 pixels'],
  ['too many bytes', png({ extra: [chunk('tEXt', Buffer.alloc(256 * 1024))] }), 'may take at most 256 KB'],
])('an image with %s is one error, on its line', async (_, image, message) => {
  expect(await problemsOf(withImage(image))).toMatchObject([
    { line: 6, message: expect.stringContaining(message) },
  ]);
});

test('no change of one byte gets through', async () => {
  const bytes = bytesOf(HERON);
  for (let at = 0; at < bytes.length; at++) {
    const changed = bytes.map((byte, index) => (index === at ? byte ^ 4 : byte));
    expect(await problemsOf(withImage(uriOf(changed))), `byte ${at}`).toHaveLength(1);
  }
});

test('the images of a pack are limited together, and a shared one counts once', async () => {
  const palette = (count, make) => ({
    palette: Object.fromEntries(
      Array.from({ length: count }, (_, index) => [`N${index}`, { image: make(index) }]),
    ),
  });
  const large = (index) => png({ width: 512, height: 512, extra: [chunk('tEXt', Buffer.from([index]))] });
  const heavy = (index) => png({ extra: [chunk('tEXt', Buffer.alloc(250_000, index))] });
  expect(await messagesOf(palette(40, large))).toEqual([expect.stringContaining('N32 is one too many')]);
  expect(await messagesOf(palette(14, heavy))).toEqual([expect.stringContaining('N12 is one too many')]);
  expect(await messagesOf(palette(40, () => large(0)))).toEqual([]);
});

test.each([
  [{ palette: { A: { glyph: '🦆', image: HERON } } }, 'A has both a glyph and an image'],
  [{ palette: { A: { faces: 'left' } } }, 'has no glyph'],
  [{ palette: { A: { imgae: HERON } } }, 'did you mean image?'],
  [{ palette: { A: { glyph: '➡️', faces: 'right', points: 'right' } } }, 'A has both faces and points'],
  [{ palette: { A: { glyph: '➡️', points: 'north' } } }, "one of 'up', 'down', 'left', 'right'"],
  [{ palette: { A: { glyph: '🦆', label: '\u200b' } } }, 'one line of at most 32'],
  [{ labels: { IS: 'a\nb' } }, 'one line of at most 32'],
  [{ labels: { IS: '\u202eIST' } }, 'one line of at most 32'],
  [{ labels: { PUHS: 'X' } }, 'did you mean PUSH?'],
  [{ labels: { です: 'IS' } }, 'the word comes first'],
  [{ lang: 'de_DE' }, 'a language tag'],
  [{ version: 1.2 }, "such as '1.2'"],
])('mistake %# in an entry or a field is one error', async (fields, message) => {
  expect(await messagesOf(fields)).toEqual([expect.stringContaining(message)]);
});

test('labels name any word, and a noun or an own word may carry its own', async () => {
  const pack = await load({
    version: ' 1.2 ',
    license: 'MIT',
    lang: 'ja',
    labels: { is: ' は ', ROCK: '岩', NEKO: 'ねこ' },
    palette: { NEKO: { glyph: '🐈', label: '猫' }, MIAU: { glyph: '🐈', points: 'left' } },
    words: { WAXY: { meaning: 'Wax.', rules: [], label: '蝋' } },
  });
  expect(['IS', 'ROCK', 'NEKO', 'WAXY', 'YOU'].map((name) => labelFor(pack, name))).toEqual([
    'は',
    '岩',
    '猫',
    '蝋',
    undefined,
  ]);
  expect(pack).toMatchObject({ version: '1.2', license: 'MIT', lang: 'ja' });
  expect(nativeDirection('MIAU', pack.palette)).toBeNull();
});
