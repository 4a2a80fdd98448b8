// Remakes docs/images from the current build: an early board of Core after a step to the right, and its copy in the editor.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { pressMoves } from '../e2e/support/keys.ts';
import { openProof, readBundledPack } from '../e2e/support/packs.ts';
import { startServer } from '../e2e/support/server.ts';
import { launchOptions } from './chromium.ts';

/** A picture of a later proof would give its idea away. */
const OPENING_PROOFS = 6;

const core = await readBundledPack('core');
const [proof] = core.proofs
  .slice(0, OPENING_PROOFS)
  .toSorted((a, b) => b.level.pieces.length - a.level.pieces.length);

const IMAGES = join(import.meta.dirname, '..', 'docs', 'images');

const server = await startServer();
try {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  await openProof(page, core.id, proof.id, server.url);
  await pressMoves(page, 'R');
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
