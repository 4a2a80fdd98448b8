import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { levelOf } from '../../engine/testing/game.ts';
import { parseMoves } from '../../pack/moves.ts';
import { changesBy, sentencesOf } from './sentences.ts';
import { describeChanges } from './telling.ts';

const told = (board, moves, options?) =>
  sentencesOf(new Simulation(levelOf(board)), parseMoves(moves), options);
const listed = (changes) => changes.map(({ kind, rule }) => `${kind} ${rule}`).join(', ');

const WALLED = `
  MIAU IS   YOU  wall .    .   .
  .    .    .    wall FLAG IS  .
  WALL IS   STOP wall .    .   WIN
  .    miau .    wall flag .   .`;

const LOOSE = `
  MIAU IS   YOU  .    .
  FLAG IS   WIN  .    .
  .    .    .    .    .
  ROCK IS   .    PUSH miau
  .    .    .    .    .`;

const ASIDE = `
  MIAU IS   YOU  .
  .    .    .    .
  .    .    .    .
  FLAG IS   WIN  .
  flag miau .    .`;

test.each([
  [
    'a break that lets the player through',
    WALLED,
    'U D R5 U DLL',
    'break WALL IS STOP, make FLAG IS WIN',
    '',
  ],
  ['a noun with no things', `${LOOSE} / flag`, 'L DDLLL', '', 'make ROCK IS PUSH'],
  ['a thing that is only walked over', `${LOOSE} / flag . . . rock`, 'L DDLLL', '', 'make ROCK IS PUSH'],
  ['a thing that is pushed in passing', `${LOOSE} / flag . . rock / .`, 'L DDLLL', '', 'make ROCK IS PUSH'],
  ['a sentence broken and remade', ASIDE, 'U D RRUUULL D RRDDLLL', '', 'break FLAG IS WIN, make FLAG IS WIN'],
  [
    'a sentence that breaks by itself, and is mended',
    `MIAU IS   YOU  .    .
     ROCK IS   MOVE AND  WEAK
     .    rock FLAG .    miau
     .    .    IS   .    .
     .    .    WIN  flag .`,
    'WLDD',
    'break FLAG IS WIN, make FLAG IS WIN',
    '',
  ],
  [
    'a sentence that only protects',
    'MIAU IS YOU . . / FLAG IS WIN . . / FIRE IS DEFEAT . . / MIAU IS . SAFE miau / flag fire . . .',
    'L DLLL',
    'make MIAU IS SAFE',
    '',
  ],
  [
    'a goal whose word is taken for another',
    'MIAU IS YOU . / ROCK IS . . / FLAG IS WIN . / . . miau flag / . . rock .',
    'U RD DL',
    'make ROCK IS WIN',
    'break FLAG IS WIN',
  ],
])('%s', (_, board, moves, kept, dropped) => {
  const { changes } = told(board, moves);
  const simulation = new Simulation(levelOf(board));
  const all = parseMoves(moves).flatMap((move, at) => changesBy(simulation, move, at + 1));
  const isKept = (change) => changes.some(({ move, rule }) => move === change.move && rule === change.rule);
  expect([listed(changes), listed(all.filter((change) => !isKept(change)))]).toEqual([kept, dropped]);
});

test('a sentence is kept though the one that was broken for its words would have done its work', () => {
  const { changes } = told('MIAU IS YOU . / FLAG IS . . / ROCK IS WIN . / . . miau flag+rock', 'U DR');
  expect(listed(changes)).toBe('make FLAG IS WIN');
});

test('it gives the move of each change, and the opening sentences that the win rests on', () => {
  expect(told(WALLED, 'U D R5 U DLL')).toEqual({
    changes: [
      { move: 1, kind: 'break', rule: 'WALL IS STOP' },
      { move: 8, kind: 'make', rule: 'FLAG IS WIN' },
    ],
    uses: ['MIAU IS YOU'],
    sifted: true,
  });
  const door =
    'MIAU IS YOU / FLAG IS WIN / DOOR IS STOP / DOOR IS SHUT / MIAU IS OPEN / MIAU IS SAFE / miau door flag';
  expect(told(door, 'RR').uses).toEqual([
    'MIAU IS YOU',
    'FLAG IS WIN',
    'DOOR IS SHUT',
    'MIAU IS OPEN',
    'MIAU IS SAFE',
  ]);
});

test('what there was no time to try is kept, and said to be in doubt', () => {
  const sentences = told(`${LOOSE} / flag`, 'L DDLLL', { seconds: 0 });
  expect(describeChanges(sentences)).toBe('makes ROCK IS PUSH (some may not matter)');
});

test('moves that do not win are refused', () => {
  expect(() => told(WALLED, 'U')).toThrow(RangeError);
});
