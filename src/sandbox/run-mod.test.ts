import { afterEach, expect, test, vi } from 'vitest';
import { MAX_MILLISECONDS } from './limits.ts';
import { runMod } from './run-mod.ts';
import { startNodeWorker } from './start-node-worker.ts';

const run = (source) => runMod(source, startNodeWorker);

afterEach(() => vi.useRealTimers());

test('a mod sees nothing of its host', async () => {
  const outcome = await run(`
    const outer = module.constructor.constructor('return globalThis')();
    module.exports = ['process', 'fetch', 'Buffer', 'setTimeout', 'postMessage', 'std', 'os'].filter((name) => name in outer);
  `);
  expect(outcome).toEqual({ kind: 'exported', json: '[]' });
});

test('the clock, the time zone and chance are fixed', async () => {
  const source = 'module.exports = [new Date().toISOString(), new Date().getHours(), Math.random()];';
  const outcome = await run(source);
  expect(JSON.parse(outcome.json)).toEqual(['2000-01-01T00:00:00.000Z', 0, expect.any(Number)]);
  expect(await run(source)).toEqual(outcome);
});

test.each([
  ['time', 'for (;;) try { for (;;); } catch {}'],
  ['memory', 'const all = []; for (;;) all.push(new Uint8Array(1e6));'],
  ['stack', 'const again = () => again() + 1; again();'],
  ['output', "module.exports = 'x'.repeat(6e6);"],
])('a mod is stopped at the %s limit', async (limit, source) => {
  expect(await run(source)).toMatchObject({ kind: 'limit', limit });
});

test('a worker that goes silent is killed by the clock, which runs from its start', async () => {
  vi.useFakeTimers();
  const kill = vi.fn<() => void>();
  const outcome = runMod('', (_source, post) => {
    setTimeout(() => post({ kind: 'started' }), 5000);
    return kill;
  });
  await vi.advanceTimersByTimeAsync(5000 + MAX_MILLISECONDS - 1);
  expect(kill).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(await outcome).toEqual({ kind: 'limit', limit: 'time' });
  expect(kill).toHaveBeenCalledOnce();
});
