import { writeFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { button, field, openFile, saved, solver, sourceOf } from './support/editor.ts';
import { dropFiles, expect, pressMoves, test } from './support/index.ts';
import { paintAreaOf } from './support/paint.ts';

const proof = (id: string, more = ''): string => `    {
      id: '${id}',
      title: 'Proof ${id}',
      board: \`
        MIAU IS YOU  .
        FLAG IS WIN  .
        WALL IS STOP .
        miau .  flag .
      \`,${more}
    },
`;
const packOf = (...proofs: string[]): string =>
  `module.exports = {\n  id: 'pond',\n  title: 'Pond',\n  proofs: [\n${proofs.join('')}  ],\n};\n`;
const PACK = packOf(proof('a'), proof('b'));

const heading = (page: Page): Locator => page.getByRole('heading', { level: 1 });
const status = (page: Page): Locator => page.locator('.editor-status');

test('refused text is kept and named, and a win that misses a need is not stored', async ({ page }) => {
  await openFile(page, PACK);
  await field(page, 'Pack id').press('End');
  for (const _ of 'pond') await page.keyboard.press('Backspace');
  await button(page, 'Proof').click();
  await expect(status(page)).toContainText('Not stored: text in Pack id');
  await expect(page.locator('.saving')).toHaveText('Not saved');
  await button(page, 'Discard the text').click();

  await field(page, 'Needs').fill('wall is stop\nmake nonsense');
  await button(page, 'Nouns').click();
  expect(await sourceOf(page)).toMatch(/id: 'pond'[^]*break: 'WALL IS STOP'/);
  await button(page, 'Show').click();
  await expect(field(page, 'Needs')).toHaveValue('wall is stop\nmake nonsense');
  await button(page, 'Discard the text').click();

  await expect(solver(page)).toContainText('Solvable in 2 moves');
  await button(page, 'Details').click();
  await expect(page.getByText('The solver’s win misses the need')).toBeVisible();
  await expect(button(page, 'Store the solver’s solution')).toBeHidden();
});

test('Show leads to refused text on a phone, and the tab is guarded from any screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await openFile(page, PACK);
  await button(page, 'Proof').click();
  await field(page, 'Solution').fill('RQ');
  await button(page, 'Board').click();
  await button(page, 'Show').click();
  await expect(field(page, 'Solution')).toBeFocused();
  await expect(page.locator('.editor-field').getByText('is not a move')).toBeInViewport();

  await page.getByRole('link', { name: 'All drafts' }).click();
  await expect(heading(page)).toHaveText('Editor');
  const [asked] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(asked.type()).toBe('beforeunload');
  await asked.accept();
});

test('a sentence and a width count without Enter, and Ctrl+Z takes each back', async ({ page }) => {
  await openFile(page, PACK);
  await paintAreaOf(page).press('z');
  await page.getByLabel('Width').selectText();
  await page.keyboard.type('12');
  await button(page, 'Playtest').click();
  await expect(page.getByTestId('board')).toBeVisible();
  await pressMoves(page, 'RR');
  await page.keyboard.press('Enter');
  await expect(solver(page)).toContainText('The stored solution wins');

  await paintAreaOf(page).press('End');
  await page.keyboard.press('t');
  await field(page, 'Sentence').pressSequentially('rock is push');
  expect(await sourceOf(page)).toMatch(/YOU( +\.){8} +ROCK +IS +PUSH/);
  await expect(field(page, 'Sentence')).toBeFocused();
  for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
  expect(await sourceOf(page)).toBe(PACK);
});

test('Back ends a playtest, and undo outlasts the screen and shows what it changes', async ({ page }) => {
  await openFile(page, PACK);
  await page.getByText('Proof b').click();
  await button(page, 'Delete this proof').click();
  await page.keyboard.press('p');
  await expect(page.getByTestId('board')).toBeVisible();
  await page.goBack();
  await expect(paintAreaOf(page)).toBeVisible();
  // A playtest that is ended otherwise leaves no step for Back.
  await page.keyboard.press('p');
  await button(page, 'Back to editing').click();
  await page.waitForFunction(() => !history.state.isTrial);
  await page.goBack();
  await page.getByRole('link', { name: 'Pond' }).click();
  await expect(heading(page)).toHaveText('Proof a');
  await button(page, 'Undo').click();
  await expect(heading(page)).toHaveText('Proof b');
});

test('a draft that storage lacks is not called saved', async ({ page, context }) => {
  await openFile(page, PACK);
  const other = await context.newPage();
  await other.goto('./#/edit');
  await button(other, 'Delete Pond').click();
  await expect(page.locator('.saving')).toHaveText('Not saved');
  await button(page, 'Keep it').click();
  await saved(page);
  await expect(other.getByRole('link', { name: 'Pond' })).toBeVisible();

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await field(page, 'Author').fill('Me');
  await expect(page.locator('.saving')).toHaveText('Not saved');
  await page.getByRole('link', { name: 'All drafts' }).click();
  await page.getByRole('link', { name: 'Pond' }).click();
  await expect(page.locator('.saving')).toHaveText('Not saved');
});

test('Export warns of a stale solution, and a dropped file opens at the error that stops it', async ({
  page,
}) => {
  const stale = proof('a', " solution: 'L',");
  await openFile(page, packOf(stale));
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText(/fails “miau check”.*the solution of "a"/s);
  await page.keyboard.press('Escape');

  const path = test.info().outputPath('twice.cjs');
  await writeFile(
    path,
    packOf(stale, ...'bcdefg'.split('').map((id) => proof(id)), proof('h', " title: 'Again',")),
  );
  await dropFiles(page, path);
  await expect(status(page)).toContainText('twice');
  const error = field(page, 'Source').getByText("'Again'");
  await expect(error).toBeInViewport();
  await button(page, 'Board').click();
  await button(page, 'Show').click();
  await expect(error).toBeInViewport();
  await button(page, 'Playtest').click();
  await expect(page.getByText(/cannot be played.*twice/)).toBeVisible();
});

test('keys work on a Russian layout', async ({ page }) => {
  await openFile(page, PACK);
  await paintAreaOf(page).press('Delete');
  const browser = await page.context().newCDPSession(page);
  const press = (key: string, code: string, modifiers = 0): Promise<unknown> =>
    browser.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers });
  await press('д', 'KeyL');
  await expect(page.getByRole('radio', { name: 'Line', exact: true })).toBeChecked();
  await press('я', 'KeyZ', 2);
  await expect(page.getByTestId('paint-cell')).toContainText('word MIAU');
  await press('з', 'KeyP');
  await expect(page.getByTestId('board')).toBeVisible();
});

test('a new board has large cells on a short phone, either way up', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto('./#/edit');
  await page.getByRole('button', { name: 'New pack' }).click();
  const cell = async (): Promise<number> => (await page.locator('.paint-cursor').boundingBox())!.width;
  await expect.poll(cell).toBeGreaterThan(30);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(cell).toBeGreaterThan(36);
});

test('a search takes several workers, and goes on in the same ones after Stop', async ({ page }) => {
  // Nothing can step on the flag and live, and the rocks make far too many positions to prove it.
  const rocks = ['. rock . rock . rock . rock . rock . .', '. . . . . . . . . . . .'];
  const board = [
    'MIAU IS YOU FLAG IS WIN ROCK IS PUSH FLAG IS DEFEAT',
    rocks[1],
    ...rocks,
    ...rocks,
    'miau . . . . . . . . . . flag',
  ];
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
  const workers: string[] = [];
  page.on('worker', (worker) => worker.url().includes('solver') && workers.push(worker.url()));
  const pack = { id: 'pond', title: 'Pond', proofs: [{ id: 'a', title: 'A', board }] };
  await openFile(page, JSON.stringify(pack), 'pond.json');
  await expect.poll(() => workers.length).toBe(2);
  await button(page, 'Stop searching').press('Enter');
  await expect(solver(page)).toContainText('Unknown: stopped');
  await page.keyboard.press('Enter');
  await expect(solver(page)).toContainText('Solving…');
  await expect(button(page, 'Stop searching')).toBeFocused();
  expect(workers).toHaveLength(2);
});
