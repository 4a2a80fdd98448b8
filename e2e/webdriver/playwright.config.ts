import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import chromiumConfig from '../../playwright.config.ts';

/** Playwright only runs these checks. It cannot drive the browsers that Debian ships. */
export default defineConfig({
  ...chromiumConfig,
  testDir: '.',
  testMatch: 'checks.ts',
  outputDir: join('..', '..', 'test-results', 'webdriver'),
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
