import { expect, test } from 'vitest';
import { WORDS } from '../../engine/index.ts';
import { sessionUnderYou } from '../testing/under-you.ts';
import { readCell } from './inspection.ts';

test('a cell names only the sentences that hold for what is in it', () => {
  const session = sessionUnderYou('ROCK ON ICE IS WIN / ROCK IS NOT PUSH / ice+rock rock+rock');
  expect([0, 1, 2].map((x) => readCell(session, { x, y: 3 }))).toEqual([
    'Rock is WIN and is not PUSH because ROCK ON ICE IS WIN and ROCK IS NOT PUSH. Ice has no rule. Row 4, column 1.',
    'Rock is not PUSH because ROCK IS NOT PUSH. Row 4, column 2.',
    'Empty. Row 4, column 3.',
  ]);
});

test.each([
  ['WIN', 'Word WIN: Wins the proof when YOU touches it.'],
  ['ROCK+WIN', 'Word WIN: Wins the proof when YOU touches it. Word ROCK: Every rock on the board.'],
  ['[Q]', 'Letter Q: Spells a word with the letters in line with it.'],
  ['BOX IS WIN', 'Word BOX: Every box on the board. It is part of BOX IS WIN.'],
  ['STOP / TEXT IS FLOAT', 'Word STOP: Blocks the way. This tile is PUSH and FLOAT because TEXT IS FLOAT.'],
  [
    'TEXT IS RED',
    'Word TEXT: Every word and letter tile. This tile is PUSH and RED because TEXT IS RED, and it is part of TEXT IS RED.',
  ],
  ['cat:up / CAT IS MOVE', 'Cat, heading up, is MOVE because CAT IS MOVE.'],
  [
    'box / BOX IS RED AND HOT AND WIN',
    'Box is RED, HOT and WIN because BOX IS RED, BOX IS HOT and BOX IS WIN.',
  ],
  ['cat:up cat / CAT IS 3D', 'Cat, the viewer, heading up, is 3D because CAT IS 3D.'],
  ['cat / CAT IS YOU2', 'Cat is YOU2 because CAT IS YOU2.'],
  ['[FLAT]', 'Letter FLAT: Lowers a note by a semitone, after PLAY and a letter.'],
  ['box / BOX HAS NOT KEY', 'Box does not have KEY because BOX HAS NOT KEY.'],
  ['. / EMPTY IS WIN', 'Empty is WIN because EMPTY IS WIN.'],
])('the first cell of %s', (board, text) => {
  expect(readCell(sessionUnderYou(board), { x: 0, y: 1 })).toBe(`${text} Row 2, column 1.`);
});

test.each(WORDS.filter((word) => word.class === 'verb'))('$name is said as its record has it', (verb) => {
  const [tile, target] = verb.takes === 'notes' ? ['[C]', 'C'] : ['KEY', 'KEY'];
  const session = sessionUnderYou(`box / BOX ${verb.name} ${tile}`);
  expect(readCell(session, { x: 0, y: 1 })).toContain(` ${verb.said[0]} ${target} because`);
});

test('a held thing names its holder', () => {
  const session = sessionUnderYou('BOX IS HOLD / box+key');
  session.step('W');
  expect(readCell(session, { x: 0, y: 2 })).toContain('Key, held by a box, has no rule.');
});
