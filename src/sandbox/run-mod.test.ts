import { afterEach, expect, test, vi } from 'vitest';
import { runMod } from './run-mod.ts';
import { startNodeWorker } from './start-node-worker.ts';

const run = (source) => runMod(source, startNodeWorker);

afterEach(() => vi.unstubAllGlobals().useRealTimers());

test('a mod sees nothing of its host', async () => {
  const outcome = await run(`
    const outer = module.constructor.constructor('return globalThis')();
    module.exports = ['process', 'fetch', 'Buffer', 'setTimeout', 'postMessage', 'std', 'os'].filter((name) => name in outer);
  `);
  expect(outcome).toMatchObject({ kind: 'exported', json: '[]' });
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
  ['output', "module.exports = 'x'.repeat(17e6);"],
])('a mod is stopped at the %s limit', async (limit, source) => {
  expect(await run(source)).toMatchObject({ kind: 'limit', limit });
});

test('a worker that goes silent is killed', async () => {
  vi.useFakeTimers();
  const kill = vi.fn<() => void>();
  const outcome = runMod('', (_source, post) => {
    post({ kind: 'started' });
    return kill;
  });
  await vi.runAllTimersAsync();
  expect(await outcome).toEqual({ kind: 'limit', limit: 'time' });
  expect(kill).toHaveBeenCalledOnce();
}, 60_000);

test('time in which the machine does no work for us is not held against a mod', async () => {
  // As on a busy machine, every timer comes a minute late.
  vi.useFakeTimers();
  const { setTimeout: onTime } = globalThis;
  vi.stubGlobal('setTimeout', (call, delay, ...args) => onTime(call, delay + 60_000, ...args));
  const outcome = runMod('', (_source, post) => {
    post({ kind: 'started' });
    onTime(() => post({ kind: 'exported', json: '1' }), 300_000);
    return () => {};
  });
  await vi.runAllTimersAsync();
  expect(await outcome).toEqual({ kind: 'exported', json: '1' });
});
