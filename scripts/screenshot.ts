// Remakes docs/images from the current build: Core's fullest board after a step to the right, and its copy in the editor.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { pressMoves } from '../e2e/support/keys.ts';
import { openProof, readBundledPack } from '../e2e/support/packs.ts';
import { startServer } from '../e2e/support/server.ts';
import { launchOptions } from './chromium.ts';

const core = await readBundledPack('core');
const [proof] = core.proofs.toSorted((a, b) => b.level.pieces.length - a.level.pieces.length);
const solution = proof.solution ?? [];

const IMAGES = join(import.meta.dirname, '..', 'docs', 'images');

const server = await startServer();
try {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  await openProof(page, core.id, proof.id, server.url);
  await pressMoves(page, solution.slice(0, solution.indexOf('R', solution.length / 2) + 1));
  await page.locator('canvas[aria-busy="false"]').waitFor();
  await page.screenshot({ path: join(IMAGES, 'play.png') });

  await page.getByRole('button', { name: 'Edit a copy' }).click();
  await page.getByRole('button', { name: 'Proof', exact: true }).click();
  await page.getByText(/^Solvable in/).waitFor();
  await page.getByText('Looking for shortcuts').waitFor({ state: 'hidden' });
  await page.screenshot({ path: join(IMAGES, 'editor.png') });
  await browser.close();
} finally {
  await server.stop();
}
