import { basename, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';
import { dist } from './scripts/dist.ts';

/** What every player meets. `npm test` runs these, and `.ci/run` the rest too. */
const EVERYDAY = /\/(access|editor|facing|journey|maps|navigation|play|progress)\.spec\.ts$/;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  projects: [
    { name: 'everyday', testMatch: EVERYDAY },
    { name: 'thorough', testIgnore: EVERYDAY },
  ],
  outputDir: join('test-results', basename(dist)),
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    colorScheme: 'dark',
    launchOptions: launchOptions(),
  },
});
