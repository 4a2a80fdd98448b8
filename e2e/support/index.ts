import { test as base, type BrowserContext, expect, type Page } from '@playwright/test';
import { type Server, startServer } from './server.ts';

export { expect };
export { chooseFile, dropFiles } from './files.ts';
export { pressMoves } from './keys.ts';
export { openPack, openProof, readBundledPack, readPack, servePack } from './packs.ts';

interface Fixtures {
  /** Uncaught errors and breaches of the content policy, in any tab. One that is left here fails the test. */
  faults: string[];
  /** Opens a tab in a clean profile, as somebody else's browser would be. */
  newProfile: () => Promise<Page>;
}

async function watch(context: BrowserContext, faults: string[]): Promise<void> {
  context.on('weberror', (error) => faults.push(error.error().message));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
      throw new Error(`The content policy's ${effectiveDirective} blocked ${blockedURI}`);
    });
  });
}

/** Relative addresses lead to the built game. */
export const test = base.extend<Fixtures, { server: Server }>({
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
  // oxlint-disable-next-line no-empty-pattern -- As above.
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  context: async ({ context, faults }, use) => {
    await watch(context, faults);
    await use(context);
  },
  newProfile: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await watch(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
