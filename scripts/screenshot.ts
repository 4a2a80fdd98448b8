// Remakes docs/images from the current build.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { chromium } from '@playwright/test';
import { pressMoves } from '../e2e/support/keys.ts';
import { openProof, readBundledPack } from '../e2e/support/packs.ts';
import { startServer } from '../e2e/support/server.ts';
import { starterSource } from '../src/cli/starter.ts';
import { loadPack } from '../src/index.ts';
import { loadBundledPacks } from './bundled-packs.ts';
import { launchOptions } from './chromium.ts';
import { dist } from './dist.ts';
import { paradeOf } from './facing-picture.ts';

/** A picture of a later proof would give its idea away. */
const OPENING_PROOFS = 6;

const core = await readBundledPack('core');
const [proof] = core.proofs
  .slice(0, OPENING_PROOFS)
  .toSorted((a, b) => b.level.pieces.length - a.level.pieces.length);

const IMAGES = join(import.meta.dirname, '..', 'docs', 'images');

function render(pack: string, proofId: string, image: string, ...options: string[]): void {
  const command = ['render', pack, '--proof', proofId, '--force', '-o', join(IMAGES, image), ...options];
  execFileSync(process.execPath, [join(dist, 'node', 'cli.js'), ...command]);
}

render('packs/core.cjs', 'catch-of-the-day', 'play.gif');
render('packs/core.cjs', 'garden', 'map.png', '--won', 'first-steps,ring-of-roses', '--moves', 'U3R');

const onTheWay = core.proofs.slice(
  0,
  core.proofs.findIndex(({ id }) => id === 'home'),
);

/** A picture of a board at its start gives no idea away. */
const SIGHTS = [
  ['core', 'the-way-home', 'light', '--won', onTheWay.map(({ id }) => id).join()],
  ['core', 'pantomime-horse', 'dark'],
  ['core', 'under-the-pond', 'light'],
  ['core', 'swan-dive', 'dark'],
  ['core', 'snowed-in', 'light'],
  ['core', 'the-milky-way', 'dark'],
];
const [SIGHT_WIDTH, SIGHT_HEIGHT, SIGHTS_ACROSS] = [520, 390, 3];

async function drawSights(): Promise<void> {
  const sheet = createCanvas(SIGHTS_ACROSS * SIGHT_WIDTH, (SIGHTS.length / SIGHTS_ACROSS) * SIGHT_HEIGHT);
  for (const [index, [pack, id, theme, ...options]] of SIGHTS.entries()) {
    render(`packs/${pack}.cjs`, id, 'places.png', '--theme', theme, ...options);
    const image = await loadImage(readFileSync(join(IMAGES, 'places.png')));
    const scale = Math.min((SIGHT_WIDTH - 8) / image.width, (SIGHT_HEIGHT - 8) / image.height);
    const [width, height] = [scale * image.width, scale * image.height];
    const [x, y] = [
      ((index % SIGHTS_ACROSS) + 0.5) * SIGHT_WIDTH,
      (Math.floor(index / SIGHTS_ACROSS) + 0.5) * SIGHT_HEIGHT,
    ];
    Object.assign(sheet.getContext('2d'), { imageSmoothingQuality: 'high' }).drawImage(
      image,
      x - width / 2,
      y - height / 2,
      width,
      height,
    );
  }
  writeFileSync(join(IMAGES, 'places.png'), sheet.toBuffer('image/png'));
}
await drawSights();

const shipped = [
  ...(await loadBundledPacks()),
  await loadPack(starterSource('starter', 'Starter'), 'starter.cjs'),
  await loadPack(JSON.stringify({ levels: [{ id: 1, ascii: '___\n_b_\n___' }] }), 'keke.json'),
];
const scratch = mkdtempSync(join(tmpdir(), 'miau-'));
try {
  writeFileSync(
    join(scratch, 'parade.json'),
    JSON.stringify(paradeOf(shipped.map(({ palette }) => palette))),
  );
  render(join(scratch, 'parade.json'), 'parade', 'facing.png', '--moves', 'W');
} finally {
  rmSync(scratch, { recursive: true });
}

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
