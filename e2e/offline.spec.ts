import type { Page } from '@playwright/test';
import { notoArt, notoVersion } from '../scripts/noto.ts';
import { CHUNK_COUNT, chunkOf } from '../src/render/art-chunks.ts';
import { FIRST_LOAD_BUDGET, measureFirstLoad } from './support/first-load.ts';
import { garden } from './support/garden.ts';
import {
  chooseFile,
  expect,
  openProof,
  pressMoves,
  readBundledPack,
  servePack,
  test as base,
} from './support/index.ts';
import { startServerOn } from './support/server.ts';
import { startStaticHost, type StaticHost } from './support/static-host.ts';

const test = base.extend<{ host: StaticHost }>({
  host: async ({ context }, use) => {
    const host = await startStaticHost();
    const strays: string[] = [];
    context.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(host.url)) strays.push(request.url());
    });
    await use(host);
    await host.stop();
    expect(strays).toEqual([]);
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const scriptOf = (page: Page) => page.locator('script[type=module]').getAttribute('src');
const artAsked = (host: StaticHost) => host.asked.filter((path) => path.includes('/emoji/'));

async function visit(page: Page, url: string) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

test('the first proof is playable within the budget, and goes on undisturbed as the rest comes', async ({
  page,
  host,
}) => {
  const rest = page.waitForResponse(/bundled-packs/);
  const sizes = await measureFirstLoad(page, host.url);
  expect(
    [...sizes.values()].reduce((sum, size) => sum + size),
    [...sizes].join('\n'),
  ).toBeLessThan(FIRST_LOAD_BUDGET);
  const [first] = (await readBundledPack('core')).proofs;
  await pressMoves(page, [first.solution![0], 'Z']);
  await (await rest).finished();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await pressMoves(page, ['Y', ...first.solution!.slice(1)]);
  await expect(page.getByText('Proved!')).toBeVisible();
});

test('the game can be installed from a sub-path', async ({ page, host, request }) => {
  await page.goto(host.url);
  const browser = await page.context().newCDPSession(page);
  const { url, errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data!);
  expect(manifest).toMatchObject({ name: 'MIAU', display: 'standalone' });
  expect(new URL(manifest.start_url, url).href).toBe(host.url);
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of manifest.icons) {
    const png = await (await request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('after one visit everything works without a network', async ({ page, host, context }) => {
  test.slow();
  await visit(page, host.url);
  await expect.poll(() => artAsked(host).length).toBeGreaterThan(3);
  await host.stop();
  await context.setOffline(true);
  await page.goto(`${host.url}?from=elsewhere`);
  const failed: string[] = [];
  // Leaving a page aborts whatever it was still loading in the background.
  page.on('requestfailed', (request) => {
    if (request.failure()?.errorText !== 'net::ERR_ABORTED') failed.push(request.url());
  });

  await test.step('a bundled proof', async () => {
    const proof = (await readBundledPack('fenn')).proofs.at(-1)!;
    await openProof(page, 'fenn', proof.id, host.url);
    await pressMoves(page, proof.solution!);
    await expect(page.getByText(/^Won in/).first()).toBeVisible();
  });

  await test.step('adding a mod, with art that was cached in the background', async () => {
    // A joined sequence, since the glyphs of bundled packs have files of their own.
    const glyph = [...notoArt().keys()].findLast((each) => chunkOf(each) === 1 && each.includes('\u200d'))!;
    await page.goto(`${host.url}#/`);
    const art = page.waitForResponse(/\/emoji\/.*\/1\.json$/);
    const source = garden().replace('proofs:', `palette: { FLAG: '${glyph}' }, proofs:`);
    await chooseFile(page.getByRole('button', { name: 'Add a pack' }), 'garden.cjs', source);
    expect(await (await art).json()).toHaveProperty([glyph]);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export as a page').click(),
    ]);
    expect(download.suggestedFilename()).toBe('garden.html');
  });

  await test.step('hints', async () => {
    await openProof(page, 'garden', 'stroll', host.url);
    const solver = page.waitForEvent('worker', (worker) => worker.url().includes('solver'));
    await page.keyboard.press('h');
    await solver;
    await expect(page.getByText(/can still be won/i).first()).toBeVisible();
  });

  await test.step('the editor', async () => {
    await button(page, 'Edit a copy').click();
    await expect(page.getByText(/^Solvable in 3/)).toBeVisible();
  });
  expect(failed.filter((url) => !url.includes('/emoji/'))).toEqual([]);
});

test('whatever art is missing is cached, but none on a connection that saves data', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } });
  });
  await visit(page, host.url);
  await expect.poll(() => page.evaluate(() => caches.has('miau-art'))).toBe(true);
  await page.evaluate(() => navigator.locks.request('miau-art', () => {}));
  expect(artAsked(host)).toEqual([]);

  // As if an earlier visit had fetched all but these.
  const missing = [0, 200, CHUNK_COUNT - 1];
  const urlOf = (index: number) => `${host.url}emoji/noto-${notoVersion()}/${index}.json`;
  const held = [...Array(CHUNK_COUNT).keys()].filter((index) => !missing.includes(index)).map(urlOf);
  await page.evaluate(async (urls) => {
    const cache = await caches.open('miau-art');
    await Promise.all(urls.map((url) => cache.put(url, new Response())));
    Object.assign(navigator['connection'], { saveData: false });
    dispatchEvent(new Event('online'));
  }, held);
  const cached = () => page.evaluate(async () => (await (await caches.open('miau-art')).keys()).length);
  await expect.poll(cached).toBe(CHUNK_COUNT);
  expect(artAsked(host)).toEqual(missing.map((index) => new URL(urlOf(index)).pathname));
});

test('an update waits for the player, and for other tabs', async ({ page, host, context }) => {
  test.slow();
  const [first] = (await readBundledPack('core')).proofs;
  await visit(page, `${host.url}#/play/core/${first.id}`);
  await pressMoves(page, first.solution!.slice(0, 1));

  host.release();
  const other = await context.newPage();
  await other.goto(host.url);
  await button(other, 'Update').click({ timeout: 60_000 });
  await expect(other.getByText('Close the game’s other tabs')).toBeVisible();
  await other.close();

  await expect(button(page, 'Update')).toBeHidden();
  await expect(page.getByTestId('moves')).toHaveText('1');
  // The host no longer has this version's editor.
  await button(page, 'Edit a copy').click();
  await expect(page.getByTestId('paint-board')).toBeVisible();
  expect(await scriptOf(page)).toContain('assets/');

  await page.goto(`${host.url}#/`);
  await Promise.all([page.waitForEvent('load', { timeout: 20_000 }), button(page, 'Update').click()]);
  expect(await scriptOf(page)).toContain('next/');
  await expect(page.getByRole('heading', { name: 'Packs' })).toBeVisible();
});

test('miau play starts no service worker', async ({ page }) => {
  await page.clock.install();
  await page.goto((await servePack(page, garden())).url);
  await page.clock.runFor(10_000);
  await expect(page.getByRole('link', { name: /^The Garden/ })).toBeVisible();
  await expect(page.locator('meta[name=miau-offline]')).toHaveCount(0);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test('miau play evicts a build that was hosted at its address', async ({ page }) => {
  const host = await startStaticHost('/');
  await visit(page, host.url).finally(host.stop);
  const server = await startServerOn(Number(new URL(host.url).port));
  page.once('close', () => server.stop());
  await page.reload({ waitUntil: 'commit' });
  await expect(page.locator('meta[name=miau-offline]')).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'Packs' })).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
