import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';

test('an error in a mod is reported on a host without Symbol.dispose, such as WebKit', async () => {
  const older = Symbol.bind(undefined);
  for (const name of Object.getOwnPropertyNames(Symbol)) {
    if (!(name in older) && !/dispose/i.test(name)) older[name] = Symbol[name];
  }
  vi.stubGlobal('Symbol', older);
  onTestFinished(() => void vi.unstubAllGlobals());
  await import('./symbol-dispose.ts');
  const { evaluate } = await import('./evaluate.ts');
  const wasm = readFileSync(createRequire(import.meta.url).resolve('quickjs-wasi/quickjs.wasm'));
  const messages = [];
  await evaluate('module.exports = rows;', wasm, (message) => messages.push(message));
  expect(messages.at(-1)).toMatchObject({ kind: 'threw', message: 'rows is not defined' });
});
