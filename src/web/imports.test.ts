import { expect, test, vi } from 'vitest';

vi.mock('virtual:font-subsets', () => ({ default: [] }));
vi.mock('virtual:bundled-packs', () => ({ default: [] }));

const modules = import.meta.glob([
  './**/*.{ts,tsx}',
  '!./app/{main,exported}.tsx',
  '!**/*.{worker,test,d}.ts',
]);

// There is no browser here, so a module that listened, stored or drew as it was imported would throw.
test('importing a module does nothing, unless it is an entry', async () => {
  const failures: string[] = [];
  for (const [file, load] of Object.entries(modules)) {
    await load().catch((error) => failures.push(`${file}: ${error.message}`));
  }
  expect(Object.keys(modules)).toContain('./app/start.tsx');
  expect(failures).toEqual([]);
});
