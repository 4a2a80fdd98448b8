import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { levelOf } from '../../engine/testing/game.ts';
import { parseMoves } from '../../pack/moves.ts';
import { shortcutsToSeek } from '../loopholes.ts';
import { Rota } from './rota.ts';
import { Questions } from './questions.ts';

const start = new Simulation(levelOf('MIAU IS YOU . . / FLAG IS . WIN miau / . . flag'));
const [real, idle, other] = [{ make: 'FLAG IS WIN' }, { break: 'MIAU IS YOU' }, { make: 'MIAU IS WIN' }];
const WIN = parseMoves('LDL');

/** `turn` gives a thread its stint, and answers for it. By default the search uses its time and finds nothing. */
function rotaOf(win, intent, ...megabytes) {
  const rota = new Rota(new Questions(start, { win, shortcuts: shortcutsToSeek(start, intent) }));
  const seats = megabytes.map((each) => ({ megabytes: each }));
  for (const seat of seats) rota.add(seat);
  const turn = (seat, { isOver = false, ...found } = {}, deadline = 12) => {
    const stint = rota.stintFor(seats[seat], deadline);
    if (!stint) return undefined;
    spent.set(stint.search, (spent.get(stint.search) ?? 0) + stint.seconds);
    const seconds = spent.get(stint.search);
    const verdict = { result: 'timeout', solution: null, shortest: false, states: 1, seconds, ...found };
    rota.hear(stint, { verdict, isOver, seconds: stint.seconds });
    return { ...stint, ...stint.opening?.options };
  };
  const spent = new Map();
  return { rota, turn, spent };
}
const solved = (solution, more = {}) => ({ result: 'solved', solution, ...more });
const UNSOLVABLE = { result: 'unsolvable', isOver: true };
const FULL = { result: 'out-of-memory', isOver: true };

test('searches on one thread share its time and memory, and none is begun twice', () => {
  const { rota, turn, spent } = rotaOf(undefined, { needs: [real, idle, other] }, 90);
  expect([turn(0), turn(0), turn(0)].map(({ megabytes }) => megabytes)).toEqual([30, 30, 30]);
  for (let stint; (stint = turn(0));) expect(stint.opening).toBeUndefined();
  expect([...spent.values()].map(Math.round)).toEqual([4, 4, 4]);
  expect(rota.report.shortcuts.map(({ result }) => result)).toEqual(['unknown', 'unknown', 'unknown']);
  expect([rota.isOver, turn(0, {}, 13).opening]).toEqual([false, undefined]);
});

test('the time that quick answers leave goes to the search that needs it', () => {
  const { turn, spent } = rotaOf({ shortest: true }, { needs: [real, other] }, 80);
  expect([turn(0), turn(0, UNSOLVABLE), turn(0, UNSOLVABLE)].map(({ megabytes }) => megabytes)).toEqual([
    40, 20, 40,
  ]);
  while (turn(0));
  expect([...spent.values()][0]).toBeCloseTo(11.8);
});

test('a search that fills its share of memory gets the whole, once that is free', () => {
  const { rota, turn } = rotaOf(undefined, { needs: [real, other] }, 80);
  const [first, second] = [turn(0, FULL), turn(0)];
  expect([first.megabytes, turn(0, UNSOLVABLE).search]).toEqual([40, second.search]);
  const again = turn(0, FULL);
  expect(again).toMatchObject({ avoid: real, megabytes: 80, keep: [again.search] });
  expect(rota.isOver).toBe(true);
});

test('free threads help in lanes of their own, and their wins reach the leader', () => {
  const { rota, turn } = rotaOf({}, {}, 96, 32, 32);
  expect(turn(1)).toBeUndefined();
  expect([turn(0), turn(1), turn(2)].map(({ lane, megabytes }) => [lane, megabytes])).toEqual([
    [0, 96],
    [1, 32],
    [2, 32],
  ]);
  turn(2, solved(WIN, { isOver: true }));
  expect([turn(2), rota.isOver]).toEqual([undefined, false]);
  expect(turn(0, solved(WIN, { isOver: true })).offer).toEqual(WIN);
  expect([rota.isOver, turn(1)]).toEqual([true, undefined]);
  expect(rota.report.verdict).toMatchObject({
    result: 'solved',
    solution: WIN,
    shortest: false,
    states: 3,
  });
});

test('shortcuts are led from the threads that the win leaves', () => {
  const { turn } = rotaOf({}, { needs: [real, idle, other] }, 60, 60, 60);
  const stints = [0, 0, 1, 2, 1].map((seat) => turn(seat));
  expect(stints.map(({ lane, avoid, megabytes }) => [lane, avoid, megabytes])).toEqual([
    [0, undefined, 60],
    [undefined, undefined, undefined],
    [0, real, 30],
    [0, idle, 60],
    [0, other, 30],
  ]);
});

test('one answer settles others', () => {
  const results = (found) => {
    const { rota, turn } = rotaOf({}, { needs: [real], solution: parseMoves('W5 LDL') }, 64);
    turn(0, found);
    return rota.report.shortcuts.map(({ result }) => result);
  };
  expect(results(UNSOLVABLE)).toEqual(['none', 'none']);
  expect(results(solved(WIN, { shortest: true, isOver: true }))).toEqual(['unknown', 'none']);
  const { rota, turn } = rotaOf({}, { needs: [idle] }, 64);
  turn(0, solved(WIN, { isOver: true }));
  expect([rota.isOver, rota.report.shortcuts]).toEqual([
    true,
    [{ avoid: idle, result: 'found', solution: WIN }],
  ]);
});

test('a stint may run over to finish an errand, but not past the deadline', () => {
  const { turn } = rotaOf({}, {}, 80);
  const spares = [12, 0.7, 0.25].map((deadline) => turn(0, {}, deadline).spare);
  expect(spares).toEqual([2, expect.closeTo(0.5), 0]);
});
