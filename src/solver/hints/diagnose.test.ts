import { describe, expect, test, vi } from 'vitest';
import { levelOf } from '../../engine/testing/game.ts';
import { parseMoves } from '../../pack/moves.ts';
import { positionAfter } from '../replay.ts';
import { diagnose } from './diagnose.ts';
import { solve } from '../solve.ts';

// RU makes the sentence. WIN can also be pushed to the edge, from where it never comes back.
const level = levelOf(`
  MIAU IS   YOU  .    .
  FLAG IS   .    .    .
  .    .    WIN  .    .
  .    miau .    .    flag`);
const STORED = { from: [], moves: parseMoves('RU DRR') };
const TIMEOUT = { result: 'timeout', solution: null, shortest: false, states: 0, seconds: 0 } as const;
/** Wanders for four moves, and loses on the seventh. */
const RUIN = 'LRLR URR DLLL';

const movesOf = (plan) => plan.steps.map(({ move }) => move);

async function ask(moves, { routes = [STORED], search = solve, on = level } = {}) {
  const play = { level: on, moves: parseMoves(moves), routes };
  const diagnosis = await diagnose(play, { solve: search, megabytes: 32, clock: () => 0 });
  const { plan } = diagnosis;
  const wins = !plan || positionAfter(on, [...plan.from, ...movesOf(plan)]).status === 'won';
  expect(wins).toBe(true);
  return { ...diagnosis, undo: plan && play.moves.length - plan.from.length };
}

describe('a position that can be won', () => {
  test.each([
    ['on the stored solution', 'RU', 'DRR'],
    ['on it by another way', 'LRR', 'UDRR'],
    ['a walk away from it', 'L', 'RRUDRR'],
  ])('needs no search %s', async (_, moves, rest) => {
    const search = vi.fn<typeof solve>();
    expect(movesOf((await ask(moves, { search })).plan).join('')).toBe(rest);
    expect(search).not.toHaveBeenCalled();
  });

  test('is searched when the stored solution does not win', async () => {
    expect(await ask('', { routes: [{ from: [], moves: ['R', 'R'] }] })).toMatchObject({
      result: 'winnable',
      undo: 0,
    });
  });

  test('keeps to the earlier plan, though the stored solution is shorter', async () => {
    const plan = { from: [], moves: parseMoves('RU RRD') };
    expect(movesOf((await ask('RU', { routes: [plan, STORED] })).plan).join('')).toBe('RRD');
  });
});

describe('a lost position', () => {
  test.each([[[STORED]], [[]]])('is traced to the move that lost it', async (routes) => {
    expect(await ask(RUIN, { routes })).toMatchObject({ result: 'lost', undo: 5, exact: true });
  });

  test('takes few searches in a long history', async () => {
    const search = vi.fn<typeof solve>(solve);
    expect(await ask(RUIN + 'RL'.repeat(100), { search })).toMatchObject({ undo: 205, exact: true });
    expect(search.mock.calls.length).toBeLessThan(18);
  });

  test('gets only a bound when earlier positions are undecided', async () => {
    const search = vi.fn<typeof solve>(() => TIMEOUT).mockImplementationOnce(solve);
    expect(await ask(RUIN, { search })).toMatchObject({ result: 'lost', exact: false, undo: 6 });
  });

  test('is told apart from a proof that could never be won', async () => {
    const on = levelOf('MIAU IS YOU / miau');
    expect(await ask('RR', { on, routes: [] })).toMatchObject({ result: 'lost', plan: null, exact: true });
    const search = vi.fn<typeof solve>(() => TIMEOUT).mockImplementationOnce(solve);
    expect(await ask('RR', { on, routes: [], search })).toMatchObject({
      result: 'lost',
      plan: null,
      exact: false,
    });
  });
});

test('an undecided position leads back to the last one on the stored solution, if there is one', async () => {
  const search = () => TIMEOUT;
  expect(await ask('RR UL', { search })).toMatchObject({ result: 'undecided', undo: 3 });
  expect(await ask('RR UL', { search, routes: [] })).toMatchObject({ result: 'undecided', plan: null });
});

describe('a plan', () => {
  const told = ({ steps }) =>
    steps.map(({ goal, words }) =>
      goal ? `${goal.kind} ${goal.rule}: ${words.map(({ x, y }) => `${x},${y}`).join(' ')}` : 'win',
    );

  const stepsWith = async (obstacle) => {
    const on = levelOf(`
      MIAU IS   YOU  .    .
      FLAG IS   .    WIN  .
      .    .    .    .    .
      WALL IS   STOP .    .
      .    .    miau .    flag+${obstacle}`);
    return told((await ask('', { on, routes: [{ from: [], moves: parseMoves('U RRUUL RDDD') }] })).plan);
  };

  test('names each sentence in turn, with where its words lie', async () => {
    const steps = await stepsWith('wall');
    expect(steps[0]).toBe('break WALL IS STOP: 0,3 1,3 2,3');
    expect(steps.slice(1, 6)).toEqual(Array(5).fill('make FLAG IS WIN: 0,1 1,1 3,1'));
    expect(steps.slice(6)).toEqual(Array(4).fill('win'));
  });

  test('passes over a sentence that plays no part', async () => {
    expect((await stepsWith('rock'))[0]).toBe('make FLAG IS WIN: 0,1 1,1 3,1');
  });
});
