import { expect, test } from 'vitest';
import { packOf } from '../pack/testing/pack-of.ts';
import { attemptFormat, makeAttempt } from './attempt.ts';
import { formatBackup, parseBackup } from './backup.ts';
import { readLink, writeLink } from './link.ts';
import { countMoves, isMoves, splitMoves } from './moves.ts';
import { makeWins, winsFormat } from './win.ts';

const [proof] = packOf('MIAU IS YOU').proofs;
const MOVES = ['U', 'R', 'W', "R'", "U'", "U+R'", "R+R'"];

test('any two moves in a row come back as they were', () => {
  for (const moves of MOVES.flatMap((first) => MOVES.map((second) => [first, second]))) {
    const text = moves.join('');
    expect([isMoves(text), splitMoves(text), countMoves(text)]).toEqual([true, moves, 2]);
  }
});

test('the shorter win is the one with fewer moves, and its format follows them', () => {
  const [plain, paired] = [makeWins(proof, ['R', 'R', 'R']), makeWins(proof, ["U+R'", "R'"])];
  expect([plain.format, paired.format]).toEqual([1, 2]);
  expect(winsFormat.join(plain, paired)).toEqual(paired);
  expect(winsFormat.join(paired, makeWins(proof, ['R'])).format).toBe(1);
});

test('an earlier attempt with more moves outlasts a later one with more letters', () => {
  const joined = attemptFormat.join(makeAttempt(proof, ['R', 'R', 'R'], 1), makeAttempt(proof, ["U+R'"], 2));
  expect(joined).toMatchObject({ format: 2, moves: "U+R'", earlier: [{ moves: 'RRR' }] });
});

test("an attempt that ends in R is not held by one that goes on with R'", () => {
  const [ours, theirs] = [makeAttempt(proof, ['U', "R'"], 2), makeAttempt(proof, ['U', 'R'], 1)];
  expect(attemptFormat.leftOut(theirs, attemptFormat.join(ours, theirs))).toEqual([theirs]);
});

test('a link and a backup carry them', () => {
  const moves = [...MOVES, "U+R'", "U+R'", "U+R'", "R'", "R'", "R'"];
  const pack = packOf('MIAU IS YOU miau');
  expect(readLink(writeLink(pack, pack.proofs[0], moves)).replay).toEqual(moves);
  const records = parseBackup(formatBackup(new Map([['wins/mod/a/b', makeWins(proof, moves)]])));
  expect(splitMoves(winsFormat.parse(records.get('wins/mod/a/b')).best[0].moves)).toEqual(moves);
});
