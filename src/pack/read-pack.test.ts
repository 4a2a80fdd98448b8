import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { startNodeWorker } from '../sandbox/start-node-worker.ts';
import { formatProblem } from './pack-error.ts';
import { readPack } from './read-pack.ts';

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
