import { expect, test } from 'vitest';
import { packOf } from '../pack/testing/pack-of.ts';
import { boardFingerprint } from './fingerprint.ts';
import { readLink, writeLink } from './link.ts';
import { paletteInUse } from './palette-in-use.ts';

const PALETTE = { WICK: '🕯️', POWER: '🔌', MOTH: '🦋' };
const WORDS = {
  SLY: { meaning: 'Sly.', rules: ['THIS IS WAXY'], color: '#123456' },
  WAXY: { meaning: '<b>Slides</b>', rules: ['THIS NEAR WICK IS POWER'] },
  DUSTY: { meaning: 'Unused.', rules: ['THIS MAKE MOTH'] },
};
const printOf = (board, words) => boardFingerprint(packOf(board, PALETTE, words).proofs[0]);

test('a link carries the definitions that its proof needs, and their nouns', () => {
  const pack = packOf('ROCK IS SLY', PALETTE, WORDS);
  const received = readLink(writeLink(pack, pack.proofs[0]));
  expect(received.pack.words).toEqual({ SLY: pack.words['SLY'], WAXY: pack.words['WAXY'] });
  expect(Object.keys(PALETTE).filter((noun) => noun in received.pack.palette)).toEqual(['WICK', 'POWER']);
  expect(boardFingerprint(received.proof)).toBe(boardFingerprint(pack.proofs[0]));
});

test('a page has the art of every noun that a definition names, for the glossary', () => {
  const { palette, proofs } = packOf('.', PALETTE, WORDS);
  expect(Object.keys(paletteInUse(palette, proofs))).toEqual(['WICK', 'POWER', 'MOTH']);
});

test.each(['ROCK IS SLY', '[S] [L] [Y]'])('only the rules that %s can use are part of its board', (board) => {
  const changed = (name, fields) => printOf(board, { ...WORDS, [name]: { ...WORDS[name], ...fields } });
  expect(changed('WAXY', { rules: ['THIS IS PUSH'] })).not.toBe(printOf(board, WORDS));
  expect(changed('WAXY', { meaning: 'Other.', color: '#fff' })).toBe(printOf(board, WORDS));
  expect(changed('DUSTY', { rules: [] })).toBe(printOf(board, WORDS));
});

test('a board without them keeps its fingerprint', () => {
  expect(printOf('POWER IS YOU', WORDS)).toBe(printOf('POWER IS YOU', undefined));
});
