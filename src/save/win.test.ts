import { expect, test } from 'vitest';
import { packOf } from '../pack/testing/pack-of.ts';
import { betterWin, boardFingerprint, makeWin, parseWin } from './win.ts';

const proofOf = (board) => packOf(board).proofs[0];
const near = proofOf('miau . flag');
const far = proofOf('miau . . flag');

test('a win is stored in format 1 and read back', () => {
  const stored = { format: 1, moves: 'RR', board: '3624efcd' };
  expect(makeWin(near, ['R', 'R'])).toEqual(stored);
  expect(parseWin(stored)).toEqual(stored);
});

test.each([null, 'RR', {}, { format: 2, moves: 'R', board: '0' }, { format: 1, moves: 'R?', board: '0' }])(
  'the record %j is not read',
  (record) => {
    expect(parseWin(record)).toBeNull();
  },
);

test('a fingerprint follows the board and not the title', () => {
  expect(boardFingerprint({ ...near, title: 'Renamed' })).toBe(boardFingerprint(near));
  expect(boardFingerprint(far)).not.toBe(boardFingerprint(near));
  expect(boardFingerprint(proofOf('miau:up . flag'))).not.toBe(boardFingerprint(near));
});

test('the shorter win is kept, whichever came first', () => {
  const short = makeWin(near, ['R', 'R']);
  const long = makeWin(near, ['R', 'L', 'R', 'R']);
  expect(betterWin(short, long)).toBe(short);
  expect(betterWin(long, short)).toBe(short);
});

test('a win on an edited board replaces a shorter one on the old board', () => {
  const edited = makeWin(far, ['R', 'R', 'R']);
  expect(betterWin(makeWin(near, ['R', 'R']), edited)).toBe(edited);
});
