import { expect, test } from 'vitest';
import { packOf } from '../pack/testing/pack-of.ts';
import { boardFingerprint } from './fingerprint.ts';
import { makeWins, winFor, winsFormat } from './win.ts';

const proofOf = (board) => packOf(board).proofs[0];
const near = proofOf('miau . flag');
const far = proofOf('miau . . flag');
const short = makeWins(near, ['R', 'R']);

test('a fingerprint follows the board and not the title', () => {
  expect(boardFingerprint({ ...near, title: 'Renamed' })).toBe('3624efcd');
  expect(boardFingerprint(far)).not.toBe(boardFingerprint(near));
  expect(boardFingerprint(proofOf('miau:up . flag'))).not.toBe(boardFingerprint(near));
});

test('the shorter win is kept, whichever came first', () => {
  const long = makeWins(near, ['R', 'L', 'R', 'R']);
  expect(winsFormat.join(short, long)).toEqual(short);
  expect(winsFormat.join(long, short)).toEqual(short);
});

test('each board keeps its own win, and a board never won shows the latest', () => {
  const both = winsFormat.join(short, makeWins(far, ['R', 'R', 'R']));
  expect(winFor(both, boardFingerprint(near)).moves).toBe('RR');
  expect(winFor(both, boardFingerprint(far)).moves).toBe('RRR');
  expect(winFor(both, boardFingerprint(proofOf('miau flag'))).board).toBe(boardFingerprint(far));
});
