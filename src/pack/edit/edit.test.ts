import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Piece } from '../../engine/index.ts';
import { loadPack } from '../load-pack.ts';
import { everyBoard } from '../world/ways.ts';
import { isBoardComputed, makeBoardPlain, setBoard } from './boards.ts';
import { setPackField, setBoardField } from './fields.ts';
import { removeNoun, setNoun } from './nouns.ts';
import { plainSource } from './plain.ts';
import { addMap, addProof, deleteBoard, duplicateBoard, moveBoard } from './board-lists.ts';
import { Refusal, type WrittenPack } from './written-pack.ts';

const COMMENTED = `// A pack.
const second = { id: 'b', title: "B", board: ['MIAU IS YOU', /* the cat */ '🐈 . 🦊'], needs: { make: 'FENN IS WIN' } };
module.exports = {
  id: 'test',
  title: 'Test', // short
  palette: { fenn: '🦊' },
  proofs: [
    // Part one

    // About a.
    {
      id: 'a',
      title: 'A',
      board: \`
        MIAU  IS    YOU
        miau  .     🪨
      \`,
      hints: [
        'One', // gentle
        'Two',
      ],
    }, // End of a.
    second,
    /* About c. */ { id: 'c', title: \`C\`, board: 'CAT . 🐈\\n. . .' } // End of c.
  ],
};
`;

const COMPUTED = `const row = 'MIAU IS YOU';
const shared = 'miau 🪨';
const base = { hints: ['Go'], board: 'flag' };
const make = (id) => ({ id, title: id, board: row });
module.exports = { id: 'test', title: 'T' + 1, proofs: [
  { id: 'a', title: 'A', board: [row, 'miau . .'] }, // kept
  { id: 'b', title: 'B', board: shared },
  { id: 'c', title: 'C', board: shared },
  { id: 'd', title: 'D', ...base },
  make('e'),
] };`;

const JSON_PACK = JSON.stringify(
  {
    id: 'test',
    title: 'Test',
    palette: {},
    proofs: [{ id: 'a', title: 'A', board: ['MIAU IS YOU', '🐈 . 🪨'] }],
  },
  null,
  '\t',
);

async function open(source: string, file = 'test.cjs'): Promise<WrittenPack> {
  return { source, file, pack: await loadPack(source, file) };
}

function put(written: WrittenPack, index: number, piece: Partial<Piece>): WrittenPack {
  const { level } = everyBoard(written.pack)[index];
  const added: Piece = { name: 'ROCK', type: 'object', heading: 'right', x: 1, y: 1, ...piece };
  return setBoard(written, index, { ...level, pieces: [...level.pieces, added] });
}

describe('painting', () => {
  test('changes only the cell, in the spelling that the board uses', async () => {
    expect(put(await open(COMMENTED), 0, {}).source).toBe(COMMENTED.replace('.     🪨', '🪨    🪨'));
  });

  test('widens a column and narrows it again, keeping a BOM and CRLF', async () => {
    const before = await open(`\uFEFF${COMMENTED.replaceAll('\n', '\r\n')}`);
    const after = put(before, 0, { name: 'WALL', heading: 'up' });
    expect(after.source).toContain('`\r\n        MIAU  IS       YOU\r\n        miau  wall:up  🪨\r\n      `');
    expect(setBoard(after, 0, before.pack.proofs[0].level).source).toBe(before.source);
  });

  test('keeps the comments in a list of rows', async () => {
    const { source } = put(await open(COMMENTED), 1, {});
    expect(source).toContain(`['MIAU IS   YOU', /* the cat */ '🐈   rock 🦊']`);
  });

  test('names an object whose glyph a new word makes ambiguous', async () => {
    expect(put(await open(COMMENTED), 1, { name: 'CAT', type: 'word' }).source).toContain(`'miau CAT 🦊'`);
  });

  test('refuses what no board can hold', async () => {
    const written = await open(COMMENTED);
    expect(() => put(written, 0, { name: 'YAK' })).toThrow('This pack has no object YAK.');
    expect(() => put(written, 0, { x: 3 })).toThrow('outside the board');
    expect(() => setBoard(written, 0, { ...written.pack.proofs[0].level, width: 129 })).toThrow(
      'at most 128',
    );
  });
});

describe('other edits', () => {
  test("a proof's comments move with it, and a heading stays", async () => {
    const before = await open(COMMENTED);
    const after = moveBoard(before, 0, 2);
    expect(after.source).toContain('// Part one\n\n    second,\n    /* About c. */ {');
    expect(after.source).toContain('}, // End of c.\n    // About a.\n    {');
    expect(moveBoard(after, 2, 0).source).toBe(COMMENTED);
    expect(deleteBoard(before, 0).source).toContain('[\n    // Part one\n\n    second,');
  });

  test('a field changes alone, and a new one takes its usual place', async () => {
    const written = await open(COMMENTED);
    expect(setBoardField(written, 0, 'hints', ['One', "It's"]).source).toBe(
      COMMENTED.replace('Two', "It\\'s"),
    );
    expect(setBoardField(written, 0, 'solution', 'rrrr').source).toBe(
      COMMENTED.replace('hints: [', "solution: 'R4',\n      hints: ["),
    );
  });

  test('a new glyph leaves every board meaning the same', async () => {
    const { source } = setNoun(await open(COMMENTED), 'stone', { glyph: '🪨' });
    expect(source).toContain("palette: { fenn: '🦊', STONE: '🪨' }");
    expect(source).toContain('miau  .     rock');
  });

  test('a bad value is refused with its cause', async () => {
    const written = await open(COMMENTED);
    expect(() => setBoardField(written, 0, 'id', 'b')).toThrow('already has the id');
    expect(() => setPackField(written, 'title', ' ')).toThrow('The title cannot be empty.');
    expect(() => setBoardField(written, 0, 'needs', [{ make: 'ROCK' }])).toThrow('is not a rule');
    expect(() => setNoun(written, 'win', { glyph: '🦆' })).toThrow('a word of the language');
    expect(() => removeNoun(written, 'FENN')).toThrow('FENN is still used');
  });
});

describe('computed parts', () => {
  test('are refused, until a board is made plain', async () => {
    const written = await open(COMPUTED);
    expect(() => setPackField(written, 'title', 'New')).toThrow('computed by code');
    for (const index of written.pack.proofs.keys()) {
      expect(() => put(written, index, { x: 0, y: 0 })).toThrow('This board is computed by code.');
      const plain = makeBoardPlain(written, index);
      expect(isBoardComputed(plain, index)).toBe(false);
      expect(plain.source.includes('// kept')).toBe(index < 4);
      expect(await loadPack(plain.source, plain.file)).toEqual(written.pack);
    }
  });

  test.each([
    'module.exports.proofs.reverse();',
    "module.exports.proofs[1].board = 'rock';",
    "second.board = 'rock';",
  ])('a board is computed after %s', async (code) => {
    expect(isBoardComputed(await open(COMMENTED + code), 1)).toBe(true);
  });
});

type Edit = (written: WrittenPack) => WrittenPack;

const text = fc.string({
  unit: fc.constantFrom(...'a \'"`\\\n\r\t\0\u2028\u00a0🐈'.split(/(?:)/u), '${', '$&', '*/', '//', '\ud800'),
  maxLength: 6,
});
const noun = fc.constantFrom('MIAU', 'CAT', 'ROCK', 'FENN', 'É-1', 'X');
const glyph = fc.constantFrom('🐈', '🦊', '🪨', '`', '\\', '"', 'x', '+', '.');
const piece = fc.record({
  name: fc.constantFrom('MIAU', 'CAT', 'ROCK', 'ROCK', 'FLAG', 'FENN'),
  type: fc.constantFrom('object', 'word'),
  heading: fc.constantFrom('right', 'up'),
  x: fc.nat(3),
  y: fc.nat(3),
});
const need = fc.constantFrom({ make: 'rock is win' }, { break: 'FENN IS YOU' });
const edit = fc
  .record({
    kind: fc.nat(20),
    a: fc.nat(9),
    b: fc.nat(9),
    text,
    hints: fc.array(text, { maxLength: 3 }),
    needs: fc.array(need, { maxLength: 2 }),
    pieces: fc.array(piece, { maxLength: 5 }),
    noun,
    entry: fc.record(
      { glyph, faces: fc.constant('left'), color: fc.constant('#AbC') },
      { requiredKeys: ['glyph'] },
    ),
  })
  .map((given): Edit => (written) => {
    const { proofs } = written.pack;
    const boards = everyBoard(written.pack);
    const [i, j] = [given.a % boards.length, given.b % boards.length];
    const [width, height] = [1 + (given.a % 4), 1 + (given.b % 4)];
    const pieces = [...boards[i].level.pieces, ...given.pieces].filter(({ x, y }) => x < width && y < height);
    const paint = () => setBoard(written, i, { width, height, pieces, nouns: [] });
    const name = () => setNoun(written, given.noun, given.entry);
    return [
      paint,
      paint,
      name,
      name,
      () => removeNoun(written, given.noun),
      () => makeBoardPlain(written, i),
      () =>
        setPackField(
          written,
          (['title', 'author', 'description', 'secondEnding'] as const)[given.b % 4],
          given.text,
        ),
      () =>
        setBoardField(
          written,
          i,
          (['id', 'title', 'chapter', 'intro', 'outro'] as const)[given.b % 5],
          given.text,
        ),
      () => setBoardField(written, i, 'hints', given.hints),
      () => setBoardField(written, i, 'needs', given.needs),
      () => setBoardField(written, i, 'solution', 'R'.repeat(given.b % 4)),
      () => addProof(written, given.a % (proofs.length + 1)),
      () => duplicateBoard(written, i),
      () => moveBoard(written, i, j),
      () => deleteBoard(written, i),
      () => addMap(written),
      () => setBoardField(written, i, 'id', `id-${given.b}`),
      () => setBoardField(written, i, 'parent', boards[j].id),
      () => setBoardField(written, i, 'clear', given.b),
      () => {
        const icon = {
          to: boards[j].id,
          state: 'open',
          label: given.text || 'x',
          picture: given.noun,
        } as const;
        return put(written, i, { icon, x: 0, y: 0 });
      },
      () => (given.a === 0 ? { ...written, source: plainSource(written.pack, written.file) } : paint()),
    ][given.kind]();
  });

test.each([
  ['comments', COMMENTED, 'test.cjs'],
  ['a BOM and CRLF', `\uFEFF${COMMENTED.replaceAll('\n', '\r\n')}`, 'test.cjs'],
  ['code', COMPUTED, 'test.cjs'],
  ['JSON', JSON_PACK, 'test.json'],
  ['JSON on one line', JSON.stringify(JSON.parse(JSON_PACK)), 'test.json'],
])(
  'after any edits of a pack with %s, its source loads as the pack',
  { timeout: 120_000 },
  async (_, source, file) => {
    const start = await open(source, file);
    let made = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 10, maxLength: 40 }), async (edits) => {
        let written = start;
        for (const change of edits) {
          try {
            written = change(written);
            made++;
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
          }
        }
        expect(await loadPack(written.source, file)).toEqual(written.pack);
      }),
      { seed: 6, numRuns: file.endsWith('.json') ? 100 : 15, endOnFailure: true },
    );
    expect(made).toBeGreaterThan(100);
  },
);
