// Remakes docs/images/play.png from the current build: Core's fullest board, after a step to the right.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { pressMoves } from '../e2e/support/keys.ts';
import { openProof, readBundledPack } from '../e2e/support/packs.ts';
import { startServer } from '../e2e/support/server.ts';
import { launchOptions } from './chromium.ts';

const core = await readBundledPack('core');
const [proof] = core.proofs.toSorted((a, b) => b.level.pieces.length - a.level.pieces.length);
const solution = proof.solution ?? [];

const server = await startServer();
try {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  await openProof(page, core.id, proof.id, server.url);
  await pressMoves(page, solution.slice(0, solution.indexOf('R', solution.length / 2) + 1));
  await page.locator('canvas[aria-busy="false"]').waitFor();
  await page.screenshot({ path: join(import.meta.dirname, '..', 'docs', 'images', 'play.png') });
  await browser.close();
} finally {
  await server.stop();
}
