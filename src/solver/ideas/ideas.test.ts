import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { levelOf } from '../../engine/testing/game.ts';
import { parseMoves } from '../../pack/moves.ts';
import { explainWins } from './ideas.ts';

const GATE = `
  MIAU IS   YOU  wall .
  FLAG IS   WIN  wall .
  .    .    .    wall .
  WALL IS   STOP wall .
  .    miau .    wall flag
  .    .    .    .    .`;
const THROUGH = 'UDRRR';
const ROUND = 'DRRRU';

function explained(board, solution, others, needs = []) {
  const intent = { needs, solution: parseMoves(solution) };
  const { ideas, suggestedNeeds } = explainWins(
    new Simulation(levelOf(board)),
    intent,
    others.map(parseMoves),
  );
  const groups = ideas.map(({ stored, wins }) => [stored, ...wins.map((win) => win.solution.join(''))]);
  return { groups, suggestedNeeds };
}

test('wins are grouped by idea, each once and the shortest first, with the stored idea before the rest', () => {
  // One bumps into the wall, and another breaks its sentence and then goes round all the same.
  const { groups } = explained(GATE, `LR${THROUGH}`, [`UD${ROUND}`, 'RRRDRRU', ROUND, ROUND, THROUGH]);
  expect(groups).toEqual([
    [true, THROUGH, `LR${THROUGH}`],
    [false, ROUND, `UD${ROUND}`, 'RRRDRRU'],
  ]);
});

test('wins that change nothing differ by what they use', () => {
  const board = 'MIAU IS YOU / FLAG IS WIN / ROCK IS WIN / flag miau rock';
  expect(explained(board, 'L', ['R']).groups).toEqual([
    [true, 'L'],
    [false, 'R'],
  ]);
});

test('the order of the changes makes no other idea', () => {
  const board = 'MIAU IS YOU . . / FLAG IS . WIN . / ROCK IS . FLAG . / . . . rock miau';
  expect(explained(board, 'ULRULDD', ['UULRDLD']).groups).toEqual([[true, 'UULRDLD', 'ULRULDD']]);
});

test('a stored solution that is too long to replay in the time is left out', () => {
  let looks = 0;
  const options = { seconds: 50, clock: () => looks++ };
  const intent = { solution: parseMoves(`W100 ${THROUGH}`) };
  const { ideas } = explainWins(new Simulation(levelOf(GATE)), intent, [parseMoves(ROUND)], options);
  expect(ideas.map(({ stored }) => stored)).toEqual([false]);
});

test('needs are suggested from a stored solution that wins, unless they are stated', () => {
  expect(explained(GATE, THROUGH, []).suggestedNeeds).toEqual([{ break: 'WALL IS STOP' }]);
  expect(explained(GATE, THROUGH, [], [{ break: 'wall is stop' }]).suggestedNeeds).toEqual([]);
  expect(explained(GATE, `UD${ROUND}`, [THROUGH]).suggestedNeeds).toEqual([]);
  expect(explained(GATE, 'U', [THROUGH])).toEqual({ groups: [[false, THROUGH]], suggestedNeeds: [] });
});
