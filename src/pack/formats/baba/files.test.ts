import fc from 'fast-check';
import { encode } from 'fast-png';
import { strToU8, zipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadPack } from '../../load-pack.ts';
import { PackError } from '../../pack-error.ts';
import { readPackFiles } from '../../read-pack.ts';
import { imported } from './testing/imported.ts';
import { inFolder, levelFiles, namedFiles, packFiles, zipOf } from './testing/write-pack.ts';

const WALK = { board: 'BABA IS YOU / FLAG IS WIN / baba:up . flag' };
const PACK = packFiles({ '2level': WALK, '10level': WALK }, { name: 'Pond' });

const refusalOf = (files) =>
  imported(files).then(
    () => 'imported',
    (error) => error.blocker.message,
  );
const patched = (bytes, at, ...values) => Uint8Array.from(bytes, (byte, index) => values[index - at] ?? byte);
const find = (bytes, text) => Buffer.from(bytes).indexOf(text);

test.each([
  ['a zip', { 'a.zip': zipOf(PACK) }],
  [
    'a folder in a zip, beside other things',
    {
      'a.ZIP': zipOf({
        ...inFolder('x/y', {
          ...PACK,
          '2level.png': strToU8('no'),
          'Music/a.ogg': strToU8('no'),
          'old.ld': strToU8(''),
        }),
        '__MACOSX/x/y/._2level.l': strToU8('no'),
      }),
    },
  ],
  ['a zip whose paths climb out', { 'a.zip': zipOf(inFolder('../../..', PACK)) }],
  [
    'a zip with backslashes',
    {
      'a.zip': zipOf(Object.fromEntries(Object.entries(PACK).map(([name, bytes]) => [`x\\${name}`, bytes]))),
    },
  ],
  [
    'names in capitals',
    Object.fromEntries(
      Object.entries(PACK).map(([name, bytes]) => [name.toUpperCase().replace('LEVEL.L', 'level.L'), bytes]),
    ),
  ],
])('%s gives the same pack', async (_, files) => {
  const { pack, warnings } = await imported(files);
  expect([pack, warnings]).toEqual([(await imported(PACK)).pack, []]);
  expect(pack.proofs.map(({ id }) => id)).toEqual(['2level', '10level']);
});

test('the source is the same pack in either syntax', async () => {
  const { pack, source } = await imported(
    levelFiles('a', { board: '[`] [\\] [$] [{]', general: { name: "it's `${a}` \\" } }),
  );
  for (const name of ['a.cjs', 'a.json']) expect(await loadPack(source(name), name)).toEqual(pack);
});

test.each([
  ['Étang', /^etang$/],
  ['E\u0301tang', /^etang$/],
  ['池 2', /^2-[\da-f]{8}$/],
])('the pack %s gets an id that tells it from others', async (name, id) => {
  expect((await imported(packFiles({ a: WALK }, { name }))).pack.id).toMatch(id);
});

test('progress is told level by level', async () => {
  const told = [];
  await readPackFiles(namedFiles(PACK), undefined, { onProgress: (...step) => told.push(step.join('/')) });
  expect(told).toEqual(['0/2', '1/2', '2/2']);
});

test('two files with one id both come in', async () => {
  const { pack, warnings } = await imported(packFiles({ 'a b': WALK, a_b: WALK }));
  expect(pack.proofs.map(({ id }) => id)).toEqual(['a-b', 'a-b-2']);
  expect(warnings).toEqual(['another level has the id "a-b", so this one is "a-b-2"']);
});

test.each([
  [
    { 'a.zip': strToU8('no zip at all, whatever it is called') },
    'this zip cannot be read: it is damaged, cut short or no zip',
  ],
  [
    { 'a.zip': zipOf({ 'a.txt': strToU8('') }) },
    'this holds no level of Baba Is You, which is a .l file with its .ld file',
  ],
  [
    { ...inFolder('a', PACK), ...inFolder('b', PACK) },
    'this holds 2 level packs: choose one folder, such as "a"',
  ],
  [{ 'a.l': PACK['2level.l'] }, 'no level could be imported'],
  [
    Object.fromEntries(Array.from({ length: 3001 }, (_, at) => [`${at}.l`, new Uint8Array()])),
    'the level pack has more than 3,000 levels',
  ],
])('refusal %#', async (files, message) => {
  expect(await refusalOf(files)).toBe(message);
});

const GRID = PACK['2level.l'];
const LAYER = find(GRID, 'LAYR') + 10;
const withMain = (data) => {
  const packed = zlibSync(data);
  const length = new Uint8Array(Uint32Array.of(packed.length).buffer);
  return Uint8Array.from([...patched(GRID, LAYER + 40, 1).subarray(0, LAYER + 45), ...length, ...packed]);
};

test.each([
  [{ '2level.l': GRID.subarray(0, -9) }, 'its grid is damaged: the file ends too early'],
  [
    { '2level.l': strToU8('module.exports') },
    "its grid is damaged: the file does not start as a level's does",
  ],
  [{ '2level.l': patched(GRID, LAYER - 2, 255, 255) }, 'its grid is damaged: it has 65,535 layers'],
  [
    { '2level.l': patched(GRID, LAYER, 255, 255, 255, 255) },
    'the board is 4294967293 by 3, and may be at most 128 by 128',
  ],
  [
    { '2level.l': withMain(new Uint8Array(5e6)) },
    'its grid is damaged: the MAIN part of a layer cannot be unpacked',
  ],
  [{ '2level.l': withMain(new Uint8Array(8)) }, 'its grid is damaged: a layer has too few cells'],
  [
    { '2level.l': withMain(new Uint8Array(50).fill(99)) },
    'it needs a Lua mod for 1 kind of piece that the editor has no slot for',
  ],
  [
    { '2level.ld': Buffer.from('[general]\nname=a', 'utf16le') },
    'its .ld file is damaged, or not UTF-8: it has no [general] section',
  ],
  [{ '2level.ld': new Uint8Array(2 ** 20 + 1) }, '"2level.ld" is larger than 1 MB'],
])('damage %# skips one level', async (files, reason) => {
  const { pack, skipped } = await imported({ 'a.zip': zipOf({ ...PACK, ...files }) });
  expect([pack.proofs.length, skipped]).toEqual([1, [{ file: '2level.l', reason }]]);
});

test('a false length of the last block, no headings, and objects on the border are no damage', async () => {
  const rocks = Uint8Array.from({ length: 50 }, (_, at) => (at % 2 === 0 ? 3 : 0));
  const { rows, warnings } = await imported({
    ...PACK,
    '2level.l': patched(withMain(rocks), LAYER - 6, 2, 0, 0, 0),
  });
  expect(rows['2level']).toBe('rock rock rock / rock rock rock / rock rock rock');
  expect(warnings).toEqual([
    'what stands on the border is left out: the board has no cell for 16 pieces',
    'the grid has no heading for 9 pieces, so right is taken',
  ]);
});

test('a file in a zip that is changed, or larger than the zip says, is not used', async () => {
  const stored = zipSync(PACK, { level: 0 });
  const bomb = zipOf({ ...PACK, '2level.ld': new Uint8Array(5e6) });
  const size = Buffer.from(bomb).lastIndexOf('2level.ld') - 22;
  for (const zip of [patched(stored, find(stored, 'name=2level'), 78), patched(bomb, size, 9, 0, 0, 0)]) {
    const { skipped } = await imported({ 'a.zip': zip });
    expect(skipped).toEqual([
      { file: '2level.l', reason: '"2level.ld" is lost, as it cannot be unpacked from the zip' },
    ]);
  }
});

const RICH = {
  board: 'YAK IS [Y] [A] [K] / tile+yak:up cursor . . sign',
  general: {
    leveltype: 1,
    selectorX: 3,
    selectorY: 2,
    unlockcount: 1,
    customparent: 'b',
    palette: 'p.png',
    paletteroot: 0,
    subtitle: 'a',
    author: 'b',
  },
  slots: { yak: { root: 0, image: 'yak', colour: '1,1' } },
  icons: [{ file: 'b', X: 2, Y: 2, style: -1, state: 2, dir: 0 }],
  paths: [{ X: 3, Y: 2, gate: 1, requirement: 1 }],
  specials: [
    { X: 5, Y: 2, data: 'sign=a=b' },
    { X: 1, Y: 2, data: 'level,b,0,1,2' },
  ],
  more: '[icons]\n0file=yak_0_1\n0root=0',
};
const PICTURE = encode({ width: 7, height: 5, data: new Uint8Array(140).fill(200) });
const SOUND = {
  ...packFiles({ a: RICH, b: WALK }, { name: 'A', start: 'a' }),
  'Sprites/yak_0_1.png': PICTURE,
  'Palettes/p.png': PICTURE,
};

test('any bytes give a pack, or a refusal in the terms of these files', async () => {
  const change = fc.tuple(fc.nat(), fc.nat(255));
  const name = fc.constantFrom(...Object.keys(SOUND), 'zip');
  const property = fc.asyncProperty(
    name,
    fc.array(change, { minLength: 1, maxLength: 4 }),
    async (target, changes) => {
      const spoil = (bytes) =>
        changes.reduce((spoilt, [at, value]) => patched(spoilt, at % bytes.length, value), bytes);
      const files =
        target === 'zip'
          ? { 'a.zip': spoil(zipSync(SOUND, { mtime: '2020-01-01' })) }
          : { ...SOUND, [target]: spoil(SOUND[target]) };
      const outcome = await imported(files).catch((error) => error);
      return outcome instanceof Error
        ? outcome instanceof PackError && outcome.blocker.code.startsWith('baba-')
        : outcome.pack.id !== '';
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 100 });
});

test("no values in one level's text cost the rest of the pack", async () => {
  const lines = new TextDecoder().decode(SOUND['a.ld']).split('\n');
  const value = fc.oneof(
    fc.integer({ min: -3, max: 9 }).map(String),
    fc.constantFrom(
      '',
      ' ',
      '99999',
      'text_',
      'text',
      'level',
      'text_level',
      'text_miau',
      'ß',
      '\u0301',
      '\u200b',
      'a',
      'level,a',
      'sign==',
      'object121',
      '<win>',
    ),
    fc.string({ unit: 'binary', maxLength: 40 }),
    fc.string({ unit: 'grapheme-ascii' }),
  );
  const property = fc.asyncProperty(
    fc.array(fc.tuple(fc.nat(lines.length - 1), value), { minLength: 3, maxLength: 12 }),
    async (changes) => {
      const values = new Map(changes);
      const text = lines.map((line, at) =>
        values.has(at) ? line.replace(/=.*/, () => `=${values.get(at)}`) : line,
      );
      const { pack } = await imported({ ...SOUND, 'a.ld': strToU8(text.join('\n')) });
      return pack.proofs.some(({ id }) => id === 'b');
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 100 });
});
