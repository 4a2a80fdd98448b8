import { describe, expect, test } from 'vitest';
import { loadPack } from './load-pack.ts';
import { PackError } from './pack-error.ts';

const proof = { id: 'one', title: 'One', board: 'MIAU IS YOU miau' };
const json = (fields) => JSON.stringify({ id: 'demo', title: 'Demo', proofs: [proof], ...fields }, null, 1);

async function problems(source, file) {
  const error = await loadPack(source, file).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PackError);
  return error.problems;
}
const located = async (source, file = 'a.cjs') =>
  (await problems(source, file)).map(({ line, column, message }) => `${line}:${column} ${message}`);
const messages = async (source) => (await problems(source, 'a.json')).map(({ message }) => message);

describe('a good pack', () => {
  const data = {
    id: 'demo',
    title: 'Démo 猫',
    author: 'A',
    palette: { fenn: '🦊', DUCK: { glyph: '🦆', faces: 'left', floor: true, color: '#AbC' }, WAVE: '👋🏽' },
    proofs: [{ ...proof, board: ['FENN 🦊'], chapter: 'I', intro: 'Hi', hints: ['Go'], solution: 'r2' }],
  };

  test('is plain data with the palette laid over the built-in one', async () => {
    const pack = await loadPack(JSON.stringify(data), 'demo.json');
    expect(pack).toMatchObject({ id: 'demo', title: 'Démo 猫', author: 'A' });
    expect(pack.palette).toMatchObject({
      ROCK: { glyph: '🪨' },
      FENN: { glyph: '🦊' },
      DUCK: { glyph: '🦆', faces: 'left', floor: true, color: '#aabbcc' },
    });
    expect(pack.proofs).toMatchObject([
      { chapter: 'I', intro: 'Hi', hints: ['Go'], solution: ['R', 'R'], level: { width: 2, height: 1 } },
    ]);
    expect(pack.proofs[0].level.nouns).toContain('FENN');
    expect(JSON.parse(JSON.stringify(pack))).toStrictEqual(pack);
  });

  test('is the same as JSON and as CommonJS, however it was saved', async () => {
    const text = JSON.stringify(data, null, '\t').replaceAll('\n', '\r\n');
    const pack = await loadPack(`\uFEFF${text}`, 'DEMO.JSON');
    const script = `\uFEFF#!/usr/bin/env node\r\n'use strict';\r\nconst all = () => (${text});
      console.log('hello');
      for (const [key, value] of Object.entries(all())) exports[key] = value; // the end`;
    expect(await loadPack(script, 'demo.js')).toEqual(pack);
  });
});

describe('problems', () => {
  test('come all at once, each at its place', async () => {
    const source = [
      "const second = ['🪨 . Rock', '. .', '. . .'];",
      'module.exports = {',
      "  id: 'Demo', titel: 'Demo',",
      "  palette: { DUCK: { glyph: '🦆', faces: 'up' }, IS: '🟰' },",
      '  proofs: [',
      "    { id: 'a', title: 'A', solution: 'R Q', board: `",
      '      DUCK IS  YUO',
      '      duck .   ice+rok` },',
      "    { id: 'a', board: second },",
      '  ],',
      '};',
    ].join('\r\n');
    expect(await located(source)).toEqual([
      '1:23 "Rock" mixes cases: write ROCK for the word or rock for the object',
      '1:31 row 2 has 2 cells, the others 3',
      '3:7 id must be text made of lower-case letters, digits and hyphens, not "Demo"',
      '3:15 unknown field "titel": did you mean title?',
      `4:42 palette.DUCK.faces must be 'left' or 'right', not "up"`,
      '4:50 IS is a word of the language, so it cannot be a noun of the palette',
      `6:41 in the moves, "Q" is not a move: use U D L R W, or U' D' L' R' for YOU2`,
      '7:16 unknown word "YUO": did you mean YOU?',
      '8:20 unknown object "rok": did you mean rock?',
      '9:5 proofs[1] has no title',
      '9:11 an earlier proof or map already has the id "a"',
    ]);
  });

  test('are placed past the escapes in a string', async () => {
    const source = String.raw`{"id":"a","title":"A","proofs":[{"id":"a","title":"A","board":"\u2b50\t.\nrok ."}]}`;
    expect(await located(source, 'a.json')).toEqual([
      `1:${source.indexOf('rok') + 1} unknown object "rok": did you mean rock?`,
    ]);
  });

  test('name the path of a computed value', async () => {
    const source = `exports.id = 'a'; exports.title = 'A';
exports.proofs = [{ id: 'a', title: 'A', board: 'ro' + 'k' }];`;
    expect(await located(source)).toEqual([
      '2:49 unknown object "rok": did you mean rock? (in proofs[0].board, row 1, cell 1)',
    ]);
  });

  test.each([
    ['module.exports = {\n  id: 1,,\n};', '2:9 syntax error: Unexpected token'],
    ['module.exports = {\n  id: 1\n  title: 2,\n};', '2:8 syntax error: a comma is missing here'],
    ['module.exports = {', '1:19 syntax error: the file ends too early'],
    ['\nexport default {};', '2:1 a pack is CommonJS: write module.exports = { … } instead of export'],
    ["require('fs');", '1:1 a pack cannot use require: write everything that it needs in this one file'],
    ["\n'🐈'; nope();", '2:7 ReferenceError: nope is not defined'],
    ['const pack = {};', '1:1 the file exports no pack: write module.exports = { id, title, proofs }'],
    ['for (;;);', '1:1 the pack ran for too long: look for a loop that never ends'],
    ['\n', '1:1 the file is empty'],
  ])('explain the script %j', async (source, problem) => {
    expect(await located(source)).toEqual([problem]);
  });

  test.each([
    [
      '{\n "id": "a",\n}',
      '3:1 this is not valid JSON: a name in double quotes is missing, or a comma is spare',
    ],
    ['{\n "id": "a"\n "title": "A" }', '3:2 this is not valid JSON: a comma is missing'],
    ['[]', '1:1 the pack must be an object with an id, a title and proofs, not an empty list'],
    ['null', '1:1 the pack must be an object with an id, a title and proofs, not null'],
  ])('explain the JSON %j', async (source, problem) => {
    expect(await located(source, 'a.json')).toEqual([problem]);
  });

  test.each([
    [{ format: 2 }, 'format must be 1 for this version of MIAU, not 2'],
    [{ title: ' ' }, 'title must be some text, not " "'],
    [{ proofs: [] }, 'proofs must be a list of at least one proof, not an empty list'],
    [{ proofs: [null] }, 'proofs[0] must be an object with an id, a title and a board, not null'],
    [{ proofs: [{ ...proof, hints: ['a', 2] }] }, 'proofs[0].hints[1] must be text, not 2'],
    [{ palette: { FOX: '🦊', fox: '🦊' } }, 'FOX is in the palette twice'],
    [{ palette: { FOX: {} } }, 'palette.FOX has no glyph'],
    [{ palette: { FOX: '🦊🦊' } }, 'palette.FOX.glyph must be exactly one emoji or character, not "🦊🦊"'],
    [{ palette: { FOX: { glyph: '🦊', color: 'red' } } }, `must be a colour such as '#7bc96f', not "red"`],
    [{ palette: { ['__proto__']: '🦊' } }, '"__proto__" cannot be a noun'],
  ])('explain the fields %j', async (fields, message) => {
    expect(await messages(json(fields))).toEqual([expect.stringContaining(message)]);
  });

  test('carry no control characters in the message of the error', async () => {
    await expect(loadPack(json({ id: '\u001b[2J\u009b' }), 'a.json')).rejects.toThrow('"\\u001b[2J\\u009b"');
  });
});

describe('limits', () => {
  const proofs = (amount, fields) =>
    Array.from({ length: amount }, (_, i) => ({ ...proof, id: `p${i}`, ...fields }));

  test('on proofs', async () => {
    expect((await loadPack(json({ proofs: proofs(3000) }), 'a.json')).proofs).toHaveLength(3000);
    expect(await messages(json({ proofs: proofs(3001) }))).toEqual([
      'proofs has 3,001 entries, and may have at most 3,000',
    ]);
  });

  test('on bytes', async () => {
    expect(await messages(json({ description: '猫'.repeat(6e6) }))).toEqual([
      'the file is larger than 16 MB',
    ]);
  });

  test('on moves', async () => {
    expect(await messages(json({ proofs: proofs(20, { solution: 'R100000' }) }))).toEqual([
      'the solutions have more than 1,000,000 moves in all',
    ]);
  });

  test('on problems', async () => {
    const found = await messages(json({ proofs: proofs(200, { board: 'rok' }) }));
    expect(found).toHaveLength(101);
    expect(found.at(-1)).toBe('checking stopped after 100 problems');
  });

  test('on nesting', async () => {
    expect(await messages('['.repeat(1e6))).toEqual(['this is not valid JSON']);
    expect(await messages(`${'['.repeat(1e5)}${']'.repeat(1e5)}`)).toEqual([
      expect.stringMatching(/^the pack must/),
    ]);
  });
});

describe('a Keke level set', () => {
  const set = (...levels) => JSON.stringify({ levels });

  test('opens as a pack named after its file', async () => {
    const ascii = ['______', '_B12b_', '_ .0v_', '______', ''].join('\r\n');
    const source = set(
      { id: 7, name: null, author: 'A', ascii, solution: 'rSs' },
      { id: 'x', ascii, solution: '' },
    );
    const pack = await loadPack(source, 'sets/My Set.json');
    expect(pack).toMatchObject({ id: 'my-set', title: 'My Set' });
    const [first, second] = pack.proofs;
    expect(first).toMatchObject({ id: '7', title: 'Level 7', intro: 'By A', solution: ['R', 'W', 'W'] });
    expect(first.level).toMatchObject({ width: 4, height: 2 });
    expect(first.level.pieces.map((p) => `${p.x},${p.y} ${p.type} ${p.name}`)).toEqual([
      '0,0 word BABA',
      '1,0 word IS',
      '2,0 word YOU',
      '3,0 object BABA',
      '2,1 word SINK',
      '3,1 object LOVE',
    ]);
    expect(second.solution).toBeUndefined();
  });

  const idOf = async (file, row) => (await loadPack(set({ id: 1, ascii: `____\n_${row}_\n____` }), file)).id;

  test.each([
    'levels.json',
    'Levels (1).json',
    'levels - Copy (2).json',
    'Copy of levels.json',
    'levels1.json',
    'уровни.json',
    '猫 2.json',
    '🐈.json',
  ])('named %s is told from others by its boards, wherever it lies', async (file) => {
    expect(await idOf(file, 'bf')).not.toBe(await idOf(file, 'fb'));
    expect(await idOf(file, 'bf')).toBe(await idOf(`sets/${file}`, 'bf'));
  });

  test('is told from others by a name in any script', async () => {
    expect(await idOf('猫.json', 'bf')).not.toBe(await idOf('犬.json', 'bf'));
    expect(await idOf('keke.json', 'bf')).toBe('keke');
  });

  test.each([
    ['___\n_?_\n___', '"?" stands for nothing inside a Keke level'],
    ['___\n_b._\n___', 'row 2 has 4 cells, the others 3'],
    ['___\n.b_\n___', 'a Keke level needs a border of _ all round it'],
    ['', 'the board has no cells'],
  ])('refuses %j', async (ascii, message) => {
    expect(await messages(set({ id: 1, ascii }))).toEqual([message]);
  });
});
