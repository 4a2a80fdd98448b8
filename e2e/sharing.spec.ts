import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { dist } from '../scripts/dist.ts';
import { EVERY_FIELD } from '../src/pack/testing/every-field.ts';
import { sessionOf } from '../src/play/testing/play.ts';
import { seal } from '../src/save/link-envelope.ts';
import { buildScene } from '../src/scene/scene.ts';
import { sample } from '../src/save/testing/samples.ts';
import { BoardPixels } from './board-pixels.ts';
import { download as savedDownload } from './support/editor.ts';
import {
  chooseFile,
  expect,
  openPack,
  openProof,
  pressMoves,
  readBundledPack,
  servePack,
  test,
} from './support/index.ts';

const MARKUP = '</script><img src=x onerror=alert(1)><!-- $&';
/** No bundled pack opens with the snail, so its artwork is not in the game's first load. */
const PALETTE = { SNAIL: { glyph: '🐌', faces: 'left' }, WHALE: '🐋' };
const BOARD = `
  MIAU  IS YOU . FLAG IS WIN
  SNAIL IS YOU . .    .  .
  miau  .  .   flag . .  .
  snail .  .   . .    .  .
`;
const SOURCE = `module.exports = ${JSON.stringify({
  id: 'race',
  title: `Race ${MARKUP}`,
  palette: PALETTE,
  proofs: [{ id: 'dash', title: `Dash ${MARKUP}`, intro: MARKUP, board: BOARD }],
})};`;

/** The cat and the snail walk side by side. */
async function expectPoses(page: Page, x: number, pose: 'native' | 'mirrored'): Promise<void> {
  const scene = buildScene(sessionOf(BOARD, PALETTE));
  await expect(page.getByTestId('board')).toHaveAttribute('aria-busy', 'false');
  const poses = async (): Promise<string[]> => {
    const pixels = await BoardPixels.read(page, scene);
    return [await pixels.pose({ x, y: 2 }), await pixels.pose({ x, y: 3 }, '🐌')];
  };
  await expect.poll(poses).toEqual([pose, pose]);
}

async function expectToPlayAndWin(page: Page): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Dash ${MARKUP}`);
  await expect(page.locator('img')).toHaveCount(0);
  await expectPoses(page, 0, 'native');
  await pressMoves(page, 'RR');
  await expectPoses(page, 2, 'mirrored');
  await pressMoves(page, 'L');
  await expectPoses(page, 1, 'native');
  await pressMoves(page, 'RR');
  await expect(page.getByText('Won in 5 moves')).toBeVisible();
}

async function copyLink(page: Page, { withMoves = false } = {}): Promise<string> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openPack(page, SOURCE, 'dash');
  await pressMoves(page, 'RRL');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByLabel('Include my 3 moves').setChecked(withMoves);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await expect(page.getByText('runs MIAU on the same port')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a link plays in a clean profile, and stores no win', async ({ page, newProfile }) => {
  const link = await copyLink(page);
  const friend = await newProfile();
  await friend.goto(link);
  await expectToPlayAndWin(friend);
  // This server has the same pack, under the same ids.
  await friend.goto(new URL('#/play/race', link).href);
  await friend.reload();
  await expect(friend.getByText('0 of 1 solved')).toBeVisible();
});

test('a replay faces as it was played, on a game without the pack', async ({ page, newProfile, server }) => {
  const link = await copyLink(page, { withMoves: true });
  const friend = await newProfile();
  await friend.goto(server.url + new URL(link).hash);
  await expectPoses(friend, 0, 'native');
  await friend.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(friend.getByText('3 / 3')).toBeVisible();
  await expectPoses(friend, 1, 'native');
  await friend.getByRole('button', { name: 'Step back' }).click();
  await expectPoses(friend, 2, 'mirrored');
  await friend.getByRole('button', { name: 'Play it yourself' }).click();
  await expectToPlayAndWin(friend);
});

test('a link from another address opens when pasted, even in lines', async ({ page, newProfile, server }) => {
  const link = await copyLink(page);
  const friend = await newProfile();
  await friend.goto(server.url);
  await friend.getByRole('link', { name: /^Play/ }).click();
  await friend.getByRole('button', { name: 'Share' }).click();
  await friend.getByLabel('Open a link').fill(`Try this: <${link.replace(/.{70}/g, '$&\r\n')}>.`);
  await friend.getByRole('button', { name: 'Open', exact: true }).click();
  await expectToPlayAndWin(friend);
  expect(friend.url()).toBe(server.url + new URL(link).hash);
});

test('a link that is cut off, damaged or newer says so', async ({ page }) => {
  const link = (await readFile('src/save/samples/link-1.txt', 'utf8')).trim();
  for (const [payload, title] of [
    [link.slice(0, 150), 'This link is cut off'],
    [link.slice(0, 50) + link.slice(60), 'This link is damaged'],
    [`3${link.slice(1)}`, 'This link needs a newer MIAU'],
    [link, 'Across'],
  ]) {
    await page.goto(`./#/shared/${payload}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
});

test('a link carries a whole pack, which a friend keeps and plays from its map', async ({
  page,
  newProfile,
  server,
}) => {
  await openPack(page, `module.exports = ${JSON.stringify(EVERY_FIELD)}`, 'across');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('radio', { name: 'The whole pack' }).check();
  const link = server.url + new URL(await page.getByLabel('Link to the whole pack').inputValue()).hash;
  const friend = await newProfile();
  await friend.goto(link);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText(EVERY_FIELD.title);
  await friend.getByRole('button', { name: 'Keep and play' }).click();
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Shore');
  await openProof(friend, 'pond', 'across', server.url);
  await pressMoves(friend, 'RR');
  await expect(friend.getByText('Quack.')).toBeVisible();

  await friend.goto(link);
  await expect(friend.getByText('You have this pack already')).toBeVisible();
  await friend.keyboard.press('Enter');
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Shore');
  await friend.keyboard.press('l');
  await expect(friend.getByText('1 of 2 solved')).toBeVisible();
  await friend.reload();
  await expect(friend.getByText('1 of 2 solved')).toBeVisible();
});

test('a pack that is too large for a link says so, and Share exports it as a page', async ({ page }) => {
  const ending = createHash('shake256', { outputLength: 60_000 }).update('noise').digest('base64');
  const { url } = await servePack(page, `${SOURCE} module.exports.ending = '${ending}';`);
  await page.goto(`${url}#/list/race`);
  await page.getByRole('button', { name: 'Share' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('This pack is too large for a link');
  const file = await savedDownload(page, dialog.getByRole('button', { name: 'Export as a page' }));
  expect(await readFile(file, 'utf8')).toContain(ending);
});

test('Share offers the page first on loopback, and the link first elsewhere', async ({ page, server }) => {
  await page.route('http://miau.test/**', async (route) => {
    const response = await route.fetch({
      url: server.url + new URL(route.request().url()).pathname.slice(1),
    });
    await route.fulfill({ response });
  });
  for (const [url, order] of [
    [server.url, [/Export as a page/, /Copy link/]],
    ['http://miau.test/', [/Copy link/, /Export as a page/]],
  ] as const) {
    await page.goto(`${url}#/list/fenn`);
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('dialog').getByRole('button', { name: /Export|Copy/ })).toHaveText([
      ...order,
    ]);
  }
});

test('a replay that is too much work is cut short, and the page goes on', async ({ page }) => {
  const board = [`ROCK IS MOVE MIAU IS YOU miau ${'. '.repeat(93)}`, ...Array(60).fill('rock '.repeat(100))];
  const pack = { id: 'crowd', title: 'Crowd', proofs: [{ id: 'crowd', title: 'Crowd', board }] };
  await page.goto(`./#/shared/${seal({ pack, replay: 'W100000' })}`);
  await expect(page.getByText('only its start is shown')).toBeVisible();
  await page.getByRole('button', { name: 'Play it yourself' }).click();
  await expect(page.getByTestId('moves')).toHaveText('0');
});

async function miauExport(source: string, output = 'race.html'): Promise<string> {
  const [pack, file] = [test.info().outputPath('race.cjs'), test.info().outputPath(output)];
  await writeFile(pack, source);
  await promisify(execFile)(process.execPath, [join(dist, 'node', 'cli.js'), 'export', pack, '-o', file]);
  return file;
}

async function expectToPlayFromDisk(page: Page, file: string): Promise<void> {
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await page.context().setOffline(true);
  const url = pathToFileURL(file).href;
  await page.goto(url);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Race ${MARKUP}`);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', `Race ${MARKUP}`);
  const card = page.getByRole('link', { name: /Dash/ });
  await expect(card).toHaveCSS('border-top-style', 'solid');
  await card.click();
  await expectToPlayAndWin(page);
  expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual([
    'loaded',
    'loaded',
  ]);

  await pressMoves(page, 'X');
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.getByRole('region', { name: 'Hint' })).toHaveAttribute('data-tone', 'winnable');

  await page.goto(`${url}#/`);
  await page.reload();
  await expect(page.getByText('1 of 1 solved')).toBeVisible();
  await page.getByText('Licences of').click();
  for (const licence of ['Apache License', 'SIL OPEN FONT LICENSE', 'MIT License', 'preact']) {
    await expect(page.locator('details')).toContainText(licence);
  }
  expect(requests.filter((request) => !request.startsWith(url) && !/^(data|blob):/.test(request))).toEqual(
    [],
  );
}

test('the page that miau export writes plays from disk, offline', async ({ page }) => {
  const file = await miauExport(SOURCE);
  await expectToPlayFromDisk(page, file);
  const art = await page.evaluate(() => JSON.parse(document.getElementById('page-data')!.textContent).art);
  expect(Object.keys(art)).toEqual(expect.arrayContaining(['🐈', '🚩', '🐌']));
});

test('the page that the button downloads plays from disk, offline', async ({ page, newProfile }) => {
  const { url } = await servePack(page, SOURCE);
  await page.goto(`${url}#/play/race`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export as a page' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('race.html');
  const file = test.info().outputPath('downloaded.html');
  await download.saveAs(file);
  await expectToPlayFromDisk(await newProfile(), file);
});

test('an exported page plays without storage, and its backup takes the win to the game', async ({
  page,
  newProfile,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto(`${pathToFileURL(await miauExport(SOURCE)).href}#/play/race/dash`);
  await expect(page.getByRole('alert')).toContainText('refuses to store');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await pressMoves(page, 'RRR');
  await page.getByRole('button', { name: 'Settings' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save backup' }).click(),
  ]);

  const game = await newProfile();
  await game.goto(`${(await servePack(game, SOURCE)).url}#/play/race`);
  await game.getByRole('button', { name: 'Settings' }).click();
  await game
    .getByRole('region', { name: 'Backup' })
    .locator('input')
    .setInputFiles(await download.path());
  await expect(game.getByText('1 of 1 solved')).toBeVisible();
});

test('an exported page of Core and the game exchange wins, in backups that may hold packs', async ({
  page,
  newProfile,
  server,
}) => {
  const [first, second] = (await readBundledPack('core')).proofs;
  const url = pathToFileURL(await miauExport(await readFile('packs/core.cjs', 'utf8'))).href;
  const carry = async (from: Page, to: Page, extra = {}): Promise<void> => {
    const [download] = await Promise.all([
      from.waitForEvent('download'),
      from.getByRole('button', { name: 'Save backup' }).click(),
    ]);
    const backup = JSON.parse(await readFile(await download.path(), 'utf8'));
    await chooseFile(
      to.getByRole('button', { name: 'Import' }),
      'backup.json',
      JSON.stringify({ ...backup, records: { ...backup.records, ...extra } }),
    );
    await expect(to.getByText(/^2 of \d+ solved$/)).toBeVisible();
  };
  const game = await newProfile();
  for (const [tab, address, proof] of [
    [page, url, first],
    [game, server.url, second],
  ] as const) {
    await openProof(tab, 'core', proof.id, address);
    await pressMoves(tab, proof.solution!);
    await tab.keyboard.press('Escape');
    await tab.getByRole('button', { name: 'Settings' }).click();
  }
  await carry(page, game);
  await carry(game, page, { 'packs/pond': sample('packs-1') });
  await expect(page.getByText('1 pack was left in the file')).toBeVisible();
});

test('an exported page runs no script but its own', async ({ page, faults }) => {
  const file = await miauExport(SOURCE);
  const html = await readFile(file, 'utf8');
  await writeFile(file, html.replace('<body>', '<body><script>window.ran = true</script>'));
  await page.goto(pathToFileURL(file).href);
  await expect.poll(() => faults).toEqual([expect.stringContaining('script-src')]);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  faults.length = 0;
});

test('miau export writes nothing for a bad pack, or over a file that is no page', async () => {
  await expect(miauExport('module.exports = {')).rejects.toMatchObject({ code: 1 });
  await expect(readFile(test.info().outputPath('race.html'))).rejects.toMatchObject({ code: 'ENOENT' });
  await expect(miauExport(SOURCE, 'race.cjs')).rejects.toMatchObject({ code: 2 });
  expect(await readFile(test.info().outputPath('race.cjs'), 'utf8')).toBe(SOURCE);
});
