import { expect, test } from 'vitest';
import { levelOf } from '../../engine/testing/game.ts';
import { parseMoves } from '../../pack/moves.ts';
import { nothingFound } from './finding.ts';
import { findingLines } from './report.ts';

const level = levelOf(`
  MIAU IS   YOU  wall .
  FLAG IS   WIN  wall .
  .    .    .    wall .
  WALL IS   STOP wall .
  .    miau .    wall flag
  .    .    .    .    .`);
const proof = { level, solution: parseMoves('W8 UDRRR') };
const linesOf = (finding) => findingLines({ ...nothingFound('gate'), ...finding }, {}, proof);
const found = (moves) => ({ result: 'found', solution: parseMoves(moves) });

test('each idea is shown once, with its shortest win, and a shortcut names its idea', () => {
  const shortcuts = [
    { avoid: { break: 'WALL IS STOP' }, ...found('DRRRU') },
    { avoid: { make: 'WALL IS WIN' }, ...found('WDRRRU') },
    { maxMoves: 7, ...found('UDRRR') },
  ];
  expect(linesOf({ result: 'solved', solution: parseMoves('UDRRR'), shortcuts })).toEqual([
    'gate: solved in 5 moves: UDR3',
    "  idea 1, the stored solution's: breaks WALL IS STOP",
    '    uses MIAU IS YOU, FLAG IS WIN',
    '    in 5 moves: UDR3',
    '  idea 2: needs no sentence made or broken',
    '    uses MIAU IS YOU, FLAG IS WIN',
    '    in 5 moves: DR3U',
    '  a win that does not break WALL IS STOP: found, in 5 moves, by idea 2',
    '  a win that does not make WALL IS WIN: found, in 6 moves, by idea 2: WDR3U',
    '  a win in at most 7 moves: found, in 5 moves, by idea 1',
    '  needs to consider: { "break": "WALL IS STOP" }',
  ]);
});

test('the stored solution is told though the search found no win', () => {
  expect(linesOf({ result: 'timeout' }).slice(1, 4)).toEqual([
    "  idea, the stored solution's: breaks WALL IS STOP",
    '    uses MIAU IS YOU, FLAG IS WIN',
    '    in 13 moves: W8UDR3',
  ]);
});
