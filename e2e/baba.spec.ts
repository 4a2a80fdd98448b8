import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import { inFolder, levelFiles, packFiles, zipOf } from '../src/pack/formats/baba/testing/write-pack.ts';
import { chooseFile, dropFiles, expect, pressMoves, test } from './support/index.ts';

const WALK = 'BABA IS YOU / FLAG IS WIN / baba . flag';
const LEVELS = {
  top: {
    board: '. . . / cursor . .',
    general: { name: 'the moor', leveltype: 1 },
    icons: [
      { file: 'one', X: 1, Y: 2, state: 2 },
      { file: 'two', X: 3, Y: 2, number: 1 },
    ],
    paths: [{ X: 2, Y: 2 }],
  },
  one: { board: WALK, general: { name: 'first steps' } },
  two: { board: WALK, general: { name: 'further on' } },
  modded: { board: 'BABA IS ZOOMY', slots: { ZOOMY: { type: 2 } } },
};
const WORLD = { name: 'Moorland', start: 'top', firstlevel: 'top' };
const PACK = inFolder('moorland', packFiles(LEVELS, WORLD));

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const button = (page: Page, name: string) => page.getByRole('button', { name });
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });

/** Gives the path of each on the disk. */
async function save(files): Promise<string[]> {
  const paths = [];
  for (const [name, bytes] of Object.entries(files)) {
    paths.push(test.info().outputPath(name));
    await mkdir(dirname(paths.at(-1)), { recursive: true });
    await writeFile(paths.at(-1), bytes);
  }
  return paths;
}

async function winFirstLevel(page: Page): Promise<void> {
  await expect(title(page)).toHaveText('first steps');
  await pressMoves(page, 'RR');
  await expect(page.getByRole('status')).toContainText('2 moves');
}

test.beforeEach(({ page }) => page.goto('./'));

test('a dropped zip is summed up, its map is walked, and a win outlasts a reload', async ({ page }) => {
  const sent = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  const zip = zipOf({ ...PACK, '__MACOSX/moorland/._one.l': new Uint8Array(4) });
  await dropFiles(page, ...(await save({ 'moorland.zip': zip })));
  const summary = dialog(page, 'Moorland');
  await expect(summary).toContainText('2 levels and 1 map came in');
  await expect(summary.getByRole('list', { name: '1 level was left out' })).toHaveText(/modded\.l.*zoomy/i);
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('the moor');
  await page.keyboard.press('Space');
  await winFirstLevel(page);
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('the moor');
  // Another tab sees the win only once it is stored.
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(otherTab.getByRole('main')).toContainText('1 of 2 solved');
  await otherTab.close();
  await page.reload();
  await expect(page.getByRole('main')).toContainText('1 of 2 solved');
  await expect(page.getByTestId('board')).toHaveAttribute('aria-busy', 'false');
  await pressMoves(page, 'RRW');
  await expect(title(page)).toHaveText('further on');
  expect(sent).toEqual([]);
});

test('a folder is dropped, and then chosen as a new version', async ({ page }) => {
  await save(PACK);
  const folder = test.info().outputPath('moorland');
  await dropFiles(page, folder);
  await expect(dialog(page, 'Moorland')).toContainText('2 levels and 1 map came in');
  await button(page, 'Close').click();

  await save(inFolder('moorland', levelFiles('three', { board: WALK })));
  await button(page, 'Baba Is You packs').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a folder').click(),
  ]);
  await chooser.setFiles(folder);
  await button(page, 'Replace').click();
  await expect(dialog(page, 'Moorland')).toContainText('3 levels and 1 map came in');
});

test('a level needs both of its files, and then plays', async ({ page }) => {
  const [grid, text] = await save(levelFiles('one', LEVELS.one));
  for (const [given, name, missing] of [
    [grid, 'one.l', '"one.ld" is missing'],
    [text, 'one.ld', '"one.l" is missing'],
  ]) {
    await dropFiles(page, given);
    await expect(dialog(page, `${name} was not added`)).toContainText(missing);
    await button(page, 'Close').click();
  }
  await dropFiles(page, grid, text);
  await dialog(page, 'first steps').getByRole('link', { name: 'Play' }).click();
  await winFirstLevel(page);
});

test('reading can be cancelled, and adds nothing', async ({ page, context }) => {
  await context.route('**/reader.worker-*', () => {});
  await chooseFile(button(page, 'Add a pack'), 'moorland.zip', zipOf(PACK));
  await dialog(page, 'Reading moorland.zip').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await context.unrouteAll();
  await chooseFile(button(page, 'Add a pack'), 'moorland.zip', zipOf(PACK));
  await expect(dialog(page, 'Moorland')).toContainText('came in');
});

test('an imported pack is updated, exported, backed up and edited', async ({ page, newProfile, baseURL }) => {
  // Enough pieces for it to be stored folded.
  const field = { board: Array(100).fill('rock '.repeat(101).trim()).join('\n') };
  await chooseFile(button(page, 'Add a pack'), 'moorland.zip', zipOf(PACK));
  await dialog(page, 'Moorland').getByRole('button', { name: 'Close' }).click();
  await page.goto('./#/list/moorland');
  await chooseFile(button(page, 'Update'), 'new.zip', zipOf(packFiles({ ...LEVELS, field }, WORLD)));
  await expect(dialog(page, 'Moorland')).toContainText('3 levels and 1 map came in');
  await button(page, 'Close').click();

  const download = async (name: string) =>
    readFile(
      await (await Promise.all([page.waitForEvent('download'), button(page, name).click()]))[0].path(),
    );
  expect(JSON.parse(String(await download('Export the file'))).proofs).toHaveLength(3);
  await button(page, 'Settings').click();
  const backup = await download('Save backup');

  const other = await newProfile();
  await other.goto(baseURL);
  await button(other, 'Settings').click();
  await chooseFile(button(other, 'Import'), 'miau-backup.json', backup);
  await expect(other.getByRole('dialog')).toContainText('1 pack');
  await other.goto(`${baseURL}#/list/moorland`);
  await other.reload();
  await button(other, 'Edit a copy').click();
  await expect(other.getByRole('main')).toContainText('first steps');
});
