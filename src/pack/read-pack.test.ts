import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { MAX_PACK_BYTES } from './limits.ts';
import { formatProblem } from './pack-error.ts';
import { readPack, readPackFiles } from './read-pack.ts';

const WALK = ['MIAU IS YOU', 'FLAG IS WIN', 'miau . flag'];
const proof = (fields) => ({ id: 'p', title: 'P', board: WALK, ...fields });
const json = (fields) => JSON.stringify({ id: 'a', title: 'A', proofs: [proof({})], ...fields }, null, 1);
const read = (source, file = 'a.json', replayMilliseconds = Infinity) =>
  readPack(source, file, startNodeWorker, { replayMilliseconds });
const problems = async (...args) => (await read(...args).catch((error) => error)).problems;
const messages = async (...args) => (await problems(...args)).map((p) => `${p.severity}: ${p.message}`);

const PACKS = new URL('../../packs/', import.meta.url);
test.each(readdirSync(PACKS).filter((name) => name.endsWith('.cjs')))('%s has no problem', async (name) => {
  expect(await messages(readFileSync(new URL(name, PACKS), 'utf8'), name)).toEqual([]);
});

describe('a pack that loads', () => {
  test.each([
    ['MIAU IS PUSH miau', 1],
    ['MIAU IS YOU rock', 1],
    ['MIAU IS YOU miau', 0],
    ['EMPTY IS YOU .', 0],
    ['LEVEL IS YOU', 0],
  ])('is warned about YOU on %j %i times', async (board, times) => {
    const reading = await read(json({ proofs: [proof({ board })] }));
    const warning = {
      severity: 'warning',
      message: expect.stringMatching(/^nothing is YOU at the start of "p"/),
    };
    expect(reading.problems).toMatchObject(Array.from({ length: times }, () => warning));
  });

  test.each([
    [{ MIAU: '🐕' }, 1],
    [{ cat: { glyph: '🐈‍⬛' } }, 1],
    [{ MIAU: { glyph: '🐕', faces: 'left' } }, 0],
    [{ MIAU: '🐈\uFE0F', FOX: '🦊' }, 0],
  ])('is warned about mirroring with %j %i times', async (palette, times) => {
    const warning = { severity: 'warning', message: expect.stringContaining('will not mirror') };
    expect((await read(json({ palette }))).problems).toMatchObject(
      Array.from({ length: times }, () => warning),
    );
  });

  test('is warned of a `faces` that the art contradicts', async () => {
    const palette = {
      SNAIL: { glyph: '🐌', faces: 'right' },
      HIKER: { glyph: '🚶‍➡️', faces: 'left' },
      FOX: { glyph: '🦊', faces: 'right' },
    };
    expect(await messages(json({ palette }))).toEqual([
      "warning: SNAIL will walk backwards: the game's 🐌 looks left, so write faces: 'left'",
      "warning: HIKER will walk backwards: the game's 🚶‍➡️ looks right, so write faces: 'right'",
    ]);
  });

  test('is told the move on which a solution loses', async () => {
    const board = ['MIAU IS YOU', 'SKULL IS DEFEAT', 'miau . skull'];
    const reading = await read(json({ proofs: [proof({ board, solution: 'WWRRLL' })] }));
    expect(reading.failing).toEqual(new Set(['p']));
    expect(reading.problems).toMatchObject([
      {
        severity: 'error',
        message: 'the solution of "p" loses, on move 4 of 6: nothing is YOU from then on',
      },
    ]);
  });

  test('is told when there was no time to replay it', async () => {
    expect(await messages(json({}), 'a.json', 0)).toEqual([
      expect.stringMatching(/^warning: there was no time/),
    ]);
  });

  test('never has an error crowded out by warnings', async () => {
    const idle = Array.from({ length: 150 }, (_, i) => proof({ id: `p${i}`, board: '.' }));
    const found = await messages(json({ proofs: [...idle, proof({ solution: 'R' })] }));
    expect(found).toContain('error: the solution of "p" does not win after its 1 move');
    expect(await messages(json({ proofs: idle }))).not.toContainEqual(expect.stringMatching(/^error/));
  });
});

describe('problems', () => {
  test('of play come together with the others', async () => {
    const proofs = [proof({ board: 'rok' }), proof({ id: 'q', title: undefined, solution: 'R3' })];
    expect(await messages(json({ proofs, palette: { CAT: '🐕' } }))).toEqual([
      'error: unknown object "rok": did you mean rock?',
      'error: proofs[1] has no title',
      'error: the solution of "q" wins early, on move 2 of 3',
      expect.stringMatching(/^warning: CAT will not mirror/),
    ]);
  });

  test.each([
    [{ pallete: { OWL: '🦉' } }, 'OWL owl 🦉', 'did you mean palette?'],
    [{ palette: ['🦉'] }, 'OWL owl 🦉', 'palette must be'],
    [{ palette: { OWL: '🦉🦉' } }, 'OWL owl 🦉', 'exactly one emoji'],
    [{ palette: { OWL: '\u200D' } }, 'OWL owl 🦉', 'exactly one emoji'],
    [{ palette: { OWL: { glyf: '🦉' } } }, 'OWL owl 🦉', 'did you mean glyph?'],
    [{ palette: { MIAU: { glyph: '🦉', faces: 'up' } } }, '🦉', 'faces must be'],
    [{ palette: { '1UP': '🍄' } }, '1UP 1up 🍄', 'cannot be a noun'],
    [{ palette: { WIN: '🏆' } }, 'win 🏆', 'word of the language'],
  ])('of the palette %j are not reported again on a board', async (fields, cells, message) => {
    const source = json({ ...fields, proofs: [proof({ board: `MIAU IS YOU miau ${cells}` })] });
    expect(await messages(source)).toEqual([expect.stringContaining(message)]);
  });

  test('point into their excerpt past wide and control characters', async () => {
    const source = `module.exports = { id: 'a', title: 'A', proofs: [{ id: 'a', title: 'A',\n\t/*\u001b*/ board: '🪨\trok' }] };`;
    expect((await problems(source, 'a.cjs')).map(formatProblem)[0].split('\n')).toEqual([
      'a.cjs:2:19: error: unknown object "rok": did you mean rock?',
      String.raw`  2 | /*\u001b*/ board: '🪨 rok' }] };`,
      '    |                       ^',
    ]);
  });

  test('show only part of a long line, and no half of an emoji', async () => {
    const [{ excerpt, excerptOffset }] = await problems(
      json({ proofs: [proof({ board: `${'🪨 '.repeat(50)}  rok ${'🪨 '.repeat(50)}` })] }),
    );
    expect(excerpt).toMatch(/^…[🪨 ]{30,60}rok[🪨 ]{30,60}…$/u);
    expect(excerpt.slice(excerptOffset)).toMatch(/^rok/);
  });
});

describe('a file as people save it', () => {
  const title = 'Кот-猫-قط';
  const palette = { LOVE: '❤️', CHEF: '👩🏽‍🍳', ONE: '1️⃣' };
  const data = json({ title, palette, proofs: [proof({ board: ['LOVE IS YOU', '❤️ 👩🏽‍🍳 1️⃣'] })] });
  const script = `// A pack\nmodule.exports = ${data.replace(/\[\s*"LOVE[^\]]*\]/, '`\nLOVE IS YOU\n❤️ 👩🏽‍🍳 1️⃣\n`')}`;

  test.each([
    ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['tabs', (text) => text.replaceAll(' ', '\t')],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
    ['blank rows', (text) => text.replaceAll('\n', '\n \n')],
    ['no U+FE0F on the board', (text) => text.replace('❤️ 👩🏽‍🍳 1️⃣', (row) => row.replaceAll('\uFE0F', ''))],
  ])('with %s gives the same pack', async (_name, save) => {
    const { pack } = await read(data);
    expect(pack.title).toBe(title);
    expect((await read(save(data))).pack).toEqual(pack);
    expect((await read(save(script), 'a.cjs')).pack).toEqual(pack);
  });
});

describe('the names of JavaScript', () => {
  test('are ordinary ids and nouns', async () => {
    const proofs = [proof({ id: 'constructor', board: 'CONSTRUCTOR IS YOU constructor' })];
    const reading = await read(json({ id: 'constructor', palette: { constructor: '👷' }, proofs }));
    expect(reading.problems).toEqual([]);
    expect(reading.pack.palette.CONSTRUCTOR).toEqual({ glyph: '👷' });
  });

  test.each(['__proto__', 'constructor', 'toString'])('are unknown fields, as %s is', async (key) => {
    const extra = { [key]: { polluted: true } };
    const source = json({ ...extra, palette: { OWL: { glyph: '🦉', ...extra } }, proofs: [proof(extra)] });
    const unknown = expect.stringContaining(`unknown field "${key}"`);
    expect(await messages(source)).toEqual([unknown, unknown, unknown]);
    expect({}.polluted).toBeUndefined();
  });
});

const scriptWith = (fields) =>
  `module.exports = { id: 'a', title: 'A', proofs: [{ id: 'p', title: 'P', board: 'MIAU IS YOU miau',\n${fields} }] };`;

describe('what would be lost in silence', () => {
  const twice = (name, line) => `${name} is written twice, so the one on line ${line} would be lost`;

  test.each([
    ['a.cjs', scriptWith(`id: 'q'`), twice('"id"', 1)],
    ['a.cjs', scriptWith(`['title']: 'Q'`), twice('"title"', 1)],
    ['a.cjs', `const make = () => ({ a: 1,\n'a': 2 });${scriptWith('')}`, twice('"a"', 1)],
    ['a.cjs', `${scriptWith('')}\n${scriptWith('')}`, twice('the pack', 1)],
    [
      'a.cjs',
      `${scriptWith('')}\nmodule.exports.author = 'X';\nmodule.exports.author = 'Y';`,
      twice('author', 3),
    ],
    ['a.cjs', scriptWith('[`title`]: "Q"'), twice('"title"', 1)],
    ['a.cjs', `exports.title = 'B';\n${scriptWith('')}`, twice('title', 1)],
    ['a.cjs', `${scriptWith('')}\nmodule.exports.title = 'B';`, twice('title', 1)],
    ['a.cjs', `${scriptWith('')}\nexports.title = 'B';`, twice('title', 3)],
    ['a.cjs', `${scriptWith('')}\n${scriptWith('')} console.log(module.exports);`, twice('the pack', 1)],
    ['a.cjs', scriptWith(`needs: ({ make: 'ROCK IS WIN' }, { make: 'FLAG IS WIN' })`), 'round brackets'],
    ['a.json', json({}).replace('"title"', '"\\u0069d": "b", "title"'), twice('"id"', 2)],
    ['a.json', json({ palette: { FOX: '🦊', OWL: '🦉' } }).replace('OWL', 'FOX'), '"FOX" is written twice'],
    ['a.json', '{"levels":[{"id":1,"id":2,"ascii":"______\\n_B12b_\\n______"}]}', twice('"id"', 1)],
    ['a.cjs', scriptWith('onTurn(state) {}'), 'proofs[0].onTurn is a function'],
    ['a.cjs', scriptWith(`solution: Symbol('R')`), 'proofs[0].solution is of the type symbol'],
    ['a.cjs', scriptWith('intro: new Date()'), 'proofs[0].intro is of the type Date'],
    ['a.cjs', scriptWith(`__proto__: { intro: 'Hi' }`), 'proofs[0].intro is inherited'],
    [
      'a.cjs',
      scriptWith(`hints: Object.assign([], { first: 'Go' })`),
      'proofs[0].hints.first is a named entry',
    ],
    [
      'a.cjs',
      `${scriptWith('')} module.exports.palette = new Map([['FOX', '🦊']]);`,
      'palette is of the type Map',
    ],
    ['a.cjs', `${scriptWith('')} exports.author = 'X';`, 'author is set on exports'],
    ['a.cjs', scriptWith(`solution: 'D 2R'`), 'on either side'],
  ])('in %s refuses %j, unless the user already keeps it', async (file, source, message) => {
    const problem = expect.objectContaining({ severity: 'error', message: expect.stringContaining(message) });
    await expect(read(source, file)).rejects.toMatchObject({ problems: expect.arrayContaining([problem]) });
    expect((await readPack(source, file, startNodeWorker, { lenient: true })).problems).toContainEqual(
      problem,
    );
  });

  test('is named as it was written, at its key', async () => {
    expect(await problems(scriptWith(`intro: 0 / 0, hints: ['a', undefined]`), 'a.cjs')).toMatchObject([
      { line: 2, column: 1, message: expect.stringMatching(/^proofs\[0\]\.intro is NaN/) },
      { line: 2, column: 28, message: expect.stringMatching(/^proofs\[0\]\.hints\[1\] is undefined/) },
    ]);
  });

  test.each([
    scriptWith(`...{ intro: 'Old' }, intro: 'New', hints: undefined`),
    scriptWith(`get intro() { return 'Hi'; }, set intro(text) {}, chapter: { toJSON: () => 'I' }`),
    `${scriptWith('')} module.exports = { ...module.exports, author: 'X' };`,
    `exports.author = 'X'; ${scriptWith('').replace('{', '{ ...exports,')}`,
    `${scriptWith('')} module.exports.author = 'X'; module.exports.author += ' and Y';`,
    `${scriptWith('')} module.exports.title ||= 'B';`,
    `exports.title = 'B'; ${scriptWith('').replace(`'A'`, 'this.title')}`,
    `${scriptWith('')} module.exports.title = longer(); function longer() { return module.exports.title + '!'; }`,
    `module.exports = {}; ${scriptWith('')}`,
  ])('does not include %j', async (source) => {
    expect(await messages(source, 'a.cjs')).toEqual([]);
  });
});

describe('a common mistake gets one message, which names it', () => {
  const withBoard = (...board) => json({ proofs: [proof({ board })] });
  const level = { id: 1, ascii: '___\n_b_\n___' };

  test.each([
    ['a.json', withBoard('MIAU,IS,YOU', 'miau,.,flag'), 'not by commas'],
    ['a.json', withBoard('| MIAU | IS | YOU |'), 'not by bars'],
    ['a.json', withBoard('MIAU IS YOU', 'miau . flag // the goal'), 'cannot hold a comment'],
    ['a.json', withBoard('MIAU IS YOU', 'miau . flag # the goal'), '# starts no comment'],
    ['a.ts', 'const pack: any = {};', 'not TypeScript'],
    ['a.cjs', 'const make = (size: number) => size;', 'not TypeScript'],
    ['a.cjs', 'module.exports = {} as const;', 'not TypeScript'],
    ['a.cjs', 'module.exports = { id: ‘a’ };', 'curly quotation mark'],
    ['a.json.txt', json({}), 'ends in .json: rename it'],
    ['a.json', scriptWith(''), 'ends in .cjs'],
    ['a.cjs', "{ id: 'a', title: 'A' }", 'write module.exports ='],
    ['a.cjs', String.raw`{\rtf1\ansi module.exports`, 'rich text'],
    ['a.json', '<!DOCTYPE html><html>', 'a web page'],
    ['a.json', json({}).replace('proofs', 'levels'), 'unknown field "levels": did you mean proofs?'],
    ['a.json', '{"id":"a","title":"A","levels":[{"map":"miau"}]}', 'did you mean proofs?'],
    ['a.json', JSON.stringify(proof({})), 'one proof, not a pack'],
    ['a.json', JSON.stringify(level), 'one Keke level, not a set'],
    ['a.json', JSON.stringify([level]), 'a bare list of Keke levels'],
  ])('%s: %j', async (file, source, message) => {
    expect(await messages(source, file)).toEqual([expect.stringContaining(message)]);
  });

  test('but a comma may be a glyph', async () => {
    const source = json({ palette: { WEED: ',' }, proofs: [proof({ board: 'MIAU IS YOU miau , rok' })] });
    expect(await messages(source)).toEqual(['error: unknown object "rok": did you mean rock?']);
  });
});

test('a Keke solution that fails here is a warning that the rules differ', async () => {
  const ascii = ['_____', '_B12_', '_S14_', '_bs._', '_____'].join('\n');
  const reading = await read(JSON.stringify({ levels: [{ id: 1, ascii, solution: 'rr' }] }));
  expect(reading.failing).toEqual(new Set(['1']));
  expect(reading.problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining("Keke's rules differ") },
  ]);
});

describe('the checker places a fault of a Keke set in the set', () => {
  const codes = async (...levels) =>
    (await problems(JSON.stringify({ levels }, null, 1))).map(({ line, code }) => `${line} ${code}`);
  const ascii = '______\n_B12b_\n______';

  test.each([
    [[], ['2 wrong-value']],
    [[null], ['3 wrong-value']],
    [[{ ascii }], ['3 missing-field']],
    [[{ id: '?', ascii }], ['4 keke-bad-id']],
    [[{ id: 1, ascii: '___\n_b_\n___' }], ['5 nothing-is-you']],
    [[{ id: 1, ascii: '___\n_?_\n___', solution: 'q' }], ['5 keke-unknown-character', '6 bad-moves']],
    [
      [
        { id: 1, ascii },
        { id: '1', ascii },
      ],
      ['8 proof-id-taken'],
    ],
  ])('%j', async (levels, found) => {
    expect(await codes(...levels)).toEqual(found);
  });
});

test.each([
  ['a.json', json({})],
  ['a.json', '{"levels":[{"id":1,"ascii":"___\\n_b_\\n___"}]}'],
  ['a.cjs', scriptWith('')],
])('%s with %j is read once, as a pipe must be, and no further than the limit', async (name, source) => {
  const asked = [];
  const read = async (most) => asked.push(most) && Buffer.from(source);
  await readPackFiles([{ name, read }], startNodeWorker);
  expect(asked).toEqual([MAX_PACK_BYTES + 1]);
});
