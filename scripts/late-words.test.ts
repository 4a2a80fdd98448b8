import { expect, test, vi } from 'vitest';
import { loadBundledPacks } from './bundled-packs.ts';
import { LATE_MODULES } from './late-words.ts';

const packs = await loadBundledPacks();

test('neither the first proof nor a pack’s cover reaches what the first load leaves out', async () => {
  const reached = new Set();
  const originals = await Promise.all(LATE_MODULES.map((file) => import(file)));
  vi.resetModules();
  for (const [index, file] of LATE_MODULES.entries()) {
    const spies = Object.keys(originals[index]).map((name) => [name, () => reached.add(name)]);
    vi.doMock(file, () => Object.fromEntries(spies));
  }
  const { Session } = await import('../src/play/session.ts');
  const { buildScene } = await import('../src/scene/scene.ts');
  const { scramble } = await import('../src/engine/scramble.ts');
  const { packOf } = await import('../src/pack/testing/pack-of.ts');
  const wander = (pack, steps) => {
    const session = new Session(pack, pack.proofs[0]);
    for (let step = 0; step < steps; step++) {
      session.step('UDLRW'[(scramble(step) >>> 0) % 5]);
      if (step % 20 === 0) buildScene(session);
      if (step % 200 === 199) session.reset();
    }
  };
  wander(packs[0], 10_000);
  for (const pack of packs) buildScene(new Session(pack, pack.proofs[0]));
  expect([...reached]).toEqual([]);
  wander(packOf('MIAU IS FALL miau'), 1);
  expect([...reached]).toContain('fall');
});
