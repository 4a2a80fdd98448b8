import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves, MAX_MOVES, MovesError, parseInputs, parseMoves } from './moves.ts';

test.each([
  ['', ''],
  ['R4', 'RRRR'],
  ['u-d l\tR2\nw1', 'UDLRRW'],
  ['R 3', 'RRR'],
  ['R 3 U 2', 'RRRUU'],
  ['D2R', 'DDR'],
  ["r'2 u’ L‘ u+d'2", "R'R'U'L'U+D'U+D'"],
])('%j reads as %j', (text, moves) => {
  expect(parseMoves(text).join('')).toBe(moves);
});

test.each([
  ['RQ', `"Q" is not a move: use U D L R W, or U' D' L' R' for YOU2`, 1],
  ['RZ', `"Z" is not a move: use U D L R W, or U' D' L' R' for YOU2`, 1],
  ["R4'", "an apostrophe goes right after U, D, L or R, and before any number, as in R'4", 2],
  ["W'", "an apostrophe goes right after U, D, L or R, and before any number, as in R'4", 1],
  ['U+R', "a plus joins a direction of each set in one move, as in U+R'", 1],
  ['4R', 'a number must follow the move that it repeats, as in R4', 0],
  ['R2 3', 'a number must follow the move that it repeats, as in R4', 3],
  ['R0', 'a move cannot be repeated 0 times', 1],
  ['R999999999', 'there are more than 100,000 moves', 1],
  [`R${MAX_MOVES}U`, 'there are more than 100,000 moves', 7],
])('%j is refused', (text, message, offset) => {
  expect(() => parseMoves(text)).toThrow(expect.objectContaining({ message, offset }));
});

test.each([
  ['Rx3', 'takes no sign', 1],
  ['R x 3', 'takes no sign', 2],
  ['Rx-3', 'takes no sign', 1],
  ['R×3', 'takes no sign', 1],
  ['R*3', 'takes no sign', 1],
  ['D 2R', 'on either side', 2],
  ['D-2R U3', 'on either side', 2],
  ['D 2 R', 'on either side', 2],
])('%j, another way to repeat, is refused and not misread', (text, message, offset) => {
  const error = expect.objectContaining({
    name: 'MovesError',
    message: expect.stringContaining(message),
    offset,
  });
  expect(() => parseMoves(text)).toThrow(error);
  expect(() => parseInputs(text)).toThrow(error);
});

test('inputs include undo and reset', () => {
  expect(parseInputs('Rz2X').join('')).toBe('RZZX');
});

test('formatting shortens runs, and reads back the same', () => {
  expect(formatMoves(parseMoves('RRUUUUW'))).toBe('RRU4W');
  const moves = fc.array(fc.constantFrom('U', 'D', 'L', 'R', 'W', "R'", "U+R'"), {
    maxLength: 200,
    size: 'max',
  });
  fc.assert(
    fc.property(moves, (list) => {
      expect(parseMoves(formatMoves(list))).toEqual(list);
    }),
    { seed: 1 },
  );
});

test('any text gives a bounded list of moves, or a fault that lies inside it', () => {
  const unit = fc.oneof(
    { weight: 20, arbitrary: fc.constantFrom(...'UdLrWZ019 -\t\u00A0'.split(''), '99999') },
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  const isSound = (text) => {
    try {
      return new RegExp(`^[UDLRW]{0,${MAX_MOVES}}$`).test(parseMoves(text).join(''));
    } catch (error) {
      return error instanceof MovesError && error.offset < text.length;
    }
  };
  expect(
    fc.check(fc.property(fc.string({ unit }), isSound), { seed: 1, numRuns: 1000 }).counterexample,
  ).toBeNull();
});
