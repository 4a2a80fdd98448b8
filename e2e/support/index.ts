import { test as base, expect } from '@playwright/test';
import { type Server, startServer } from './server.ts';

export { expect };
export { pressMoves } from './keys.ts';
export { openPack, openProof, readBundledPack, readPack, servePack } from './packs.ts';

/** Relative addresses lead to the built game, and an uncaught error in the page fails the test. */
export const test = base.extend<object, { server: Server }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});
