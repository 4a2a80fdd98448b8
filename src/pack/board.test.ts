import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard } from './board.ts';
import { overlayPalette } from './overlay-palette.ts';

const palette = overlayPalette({ LOVE: '❤️', BÄR: '🐻' });
const pieces = (board) =>
  parseBoard(board, { palette }).level.pieces.map((p) => `${p.x},${p.y} ${p.type} ${p.name} ${p.heading}`);
const messages = (board) => parseBoard(board, { palette }).faults.map((fault) => fault.message);

test('every kind of cell is read', () => {
  expect(
    pieces(`
      ROCK  IS:down  [A]       [ab]:up
      🪨    .        ice+rock  level:LEFT
    `),
  ).toEqual([
    '0,0 word ROCK right',
    '1,0 word IS down',
    '2,0 letter A right',
    '3,0 letter AB up',
    '0,1 object ROCK right',
    '2,1 object ICE right',
    '2,1 object ROCK right',
    '3,1 object LEVEL left',
  ]);
});

test('white space, line endings and the form of a character make no difference', () => {
  const clean = pieces('LOVE ❤️\nbär .');
  expect(pieces('\r\n\tLOVE\u00A0❤\r\n  \r\nba\u0308r\t.\r\n')).toEqual(clean);
  expect(pieces(['LOVE love', '', '🐻 .'])).toEqual(clean);
});

test('a shared glyph is the noun whose word is on the board', () => {
  expect(pieces('🐈 CAT:up')[0]).toBe('0,0 object CAT right');
  expect(pieces('🐈 rock+MIAU')[0]).toBe('0,0 object MIAU right');
});

test.each([
  ['🐈', '🐈 is the glyph of more than one noun: write miau or cat'],
  ['🐈 MIAU CAT', '🐈 is the glyph of more than one noun: write miau or cat'],
  ['. .\n. .\n.', 'row 3 has 1 cell, the others 2'],
  ['. . .\n. .\n. .', 'row 1 has 3 cells, the others 2'],
  ['Rock', '"Rock" mixes cases: write ROCK for the word or rock for the object'],
  ['is', 'IS is a word and has no object: write it in capitals'],
  ['PUHS PUHS', 'unknown word "PUHS": did you mean PUSH?'],
  [
    'ZEBRA zebra zebra:up',
    'unknown word "ZEBRA": a new noun needs an entry in the palette, and a new property one in words',
  ],
  ['rok', 'unknown object "rok": did you mean rock?'],
  ['constructor', 'unknown object "constructor": a new noun needs an entry in the palette'],
  ['🦖', 'no noun in the palette has the glyph "🦖"'],
  ['rock:north', '"north" is not a heading: use up, down, left or right'],
  ['rock+', 'a piece is missing: write a stack as tile+rock, a heading as rock:up'],
  [
    '[A]B]',
    '"[A]B]" is not a letter tile: write up to 32 characters between one pair of brackets, as in [A] or [AB]',
  ],
  [' \n ', 'the board has no cells'],
])('%j is refused', (board, message) => {
  expect(messages(board)).toEqual([message]);
});

test('a board has limits', () => {
  const square = (side, cell) => `${`${cell} `.repeat(side)}\n`.repeat(side);
  expect(messages(square(128, 'rock'))).toEqual([]);
  expect(messages(square(129, '.'))).toEqual(['the board is 129 by 129, and may be at most 128 by 128']);
  expect(messages(square(128, 'ice+rock'))).toEqual(['the board has more than 20,000 pieces']);
});

test('any text gives a level or faults that lie inside it', () => {
  const token = fc.constantFrom(
    '.',
    ' ',
    '\n',
    '+',
    ':',
    '[',
    ']',
    'up',
    'rock',
    'IS',
    '🐈',
    '\uFE0F',
    '__proto__',
  );
  const unit = fc.oneof({ weight: 9, arbitrary: token }, fc.string({ unit: 'binary', maxLength: 2 }));
  const property = fc.property(fc.string({ unit }), (board) => {
    const { level, faults } = parseBoard(board, { palette });
    expect(level === null).toBe(faults.length > 0);
    expect(level?.pieces.filter(({ x, y }) => x >= level.width || y >= level.height) ?? []).toEqual([]);
    for (const { offset } of faults) expect(offset).toBeLessThanOrEqual(board.length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
