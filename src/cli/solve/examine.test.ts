import { expect, test, vi } from 'vitest';
import { levelOf } from '../../engine/testing/game.ts';
import { solve } from '../../solver/solve.ts';
import { examine } from './examine.ts';

vi.mock('../../solver/solve.ts', { spy: true });

test('the time that shortcuts do not need goes to proving a win shortest', () => {
  const needs = ['ROCK IS WIN', 'ROCK IS YOU', 'FLAG IS PUSH'].map((make) => ({ make }));
  const proof = { id: 'a', level: levelOf('MIAU IS YOU / FLAG IS WIN / miau . flag'), needs };
  const unproved = { result: 'solved', solution: ['R', 'R'], shortest: false, states: 1, seconds: 0 };
  vi.mocked(solve).mockReturnValueOnce(unproved);
  const finding = examine(
    { proof, seconds: 1_000, megabytes: 64, shortest: true, shortcuts: true },
    () => {},
  );
  expect(finding).toMatchObject({ shortest: true, shortcuts: needs.map(() => ({ result: 'found' })) });
  const [, last] = vi.mocked(solve).mock.lastCall;
  expect(last.shortest).toBe(true);
  expect(last.seconds).toBeGreaterThan(900);
});
