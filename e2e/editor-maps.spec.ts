import type { Page } from '@playwright/test';
import { button, field, goTo, openFile, solver, sourceOf } from './support/editor.ts';
import { expect, pressMoves, test } from './support/index.ts';

const MOOR = JSON.stringify({
  id: 'moor',
  title: 'Moor',
  proofs: ['One', 'Two', 'Three'].map((title) => ({
    id: title.toLowerCase(),
    title,
    board: ['MIAU IS YOU', 'FLAG IS WIN', 'miau flag .'],
    solution: 'R',
  })),
});

const title = (page: Page) => page.getByRole('heading', { level: 1 });

test('a map is painted, warned of, and played from any progress without a trace in the saves', async ({
  page,
}) => {
  await openFile(page, MOOR, 'moor.json');
  await button(page, 'Add a map').click();
  const checker = page.getByRole('region', { name: 'Checker' });
  await expect(checker).toContainText('Leads to 3 proofs');

  await page.getByRole('radio', { name: 'Map', exact: true }).click();
  await page.getByRole('radio', { name: 'Gate' }).click();
  await button(page, 'Options of the path in hand').click();
  await field(page, 'How many').fill('9');
  await button(page, 'Take in hand').click();
  await goTo(page, 4, 2);
  await page.keyboard.press('Space');
  await expect(checker).toContainText('Column 5, row 3: this gate never opens');
  await page.keyboard.press('m');
  await field(page, 'How many').fill('2');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('paint-cell')).toContainText('hidden gate for 2 wins');
  await expect(checker).toContainText('Cleared by 3 wins');

  await page.keyboard.press('p');
  await expect(page.locator('.way-card')).toContainText('One');
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('One');
  await pressMoves(page, 'R');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Now open: “Two”.').first()).toBeVisible();
  await button(page, 'Progress…').click();
  await page.getByRole('checkbox', { name: 'Two: won' }).check();
  await button(page, 'Close').click();
  await pressMoves(page, 'RRRRW');
  await expect(title(page)).toHaveText('Three');
  await button(page, 'Glossary').click();
  await expect(page.getByRole('dialog', { name: 'Glossary' })).toBeVisible();
  await button(page, 'Close').click();
  await page.keyboard.press('Escape');
  await expect(title(page)).toHaveText('Map 1');
  await page.keyboard.press('Escape');

  await page.getByRole('list', { name: 'Proofs' }).getByRole('button', { name: /Two/ }).click();
  await button(page, 'Proof').click();
  await field(page, 'Id').fill('middle');
  expect(await sourceOf(page)).toMatch(/@one:open\+miau +~line +@middle +~line:wins=2 +@three/);

  await button(page, 'Export').click();
  await page.getByRole('button', { name: /^Install/ }).click();
  await expect(page.getByText('was added to your packs')).toBeVisible();
  await page.goto('./#/play/moor');
  await expect(page.getByText('0 of 3 solved').first()).toBeVisible();
});

test('a map of the game opens in the editor with its pack', async ({ page }) => {
  await page.goto('./#/play/fenn/forest');
  await button(page, 'Edit a copy').click();
  await expect(page.getByRole('region', { name: 'Checker' })).toContainText('Leads to');
  await expect(title(page)).toHaveText('The Forest');
  await page.getByRole('list', { name: 'Proofs' }).getByRole('button').first().click();
  await expect(solver(page)).toContainText('The stored solution wins');
});

test('the bar says when an edit spoils a discovery', async ({ page }) => {
  const board = ['MIAU IS YOU', 'KEY IS BONUS', 'FLAG IS WIN', 'key miau flag'];
  const proofs = [{ id: 'a', title: 'A', board, solution: 'R', discoveries: [{ moves: 'L' }] }];
  await openFile(page, JSON.stringify({ id: 'finds', title: 'Finds', proofs }), 'finds.json');
  await goTo(page, 0, 3);
  await page.keyboard.press('Delete');
  await expect(solver(page)).toContainText('Discovery 1 finds nothing on its last move');
  await button(page, 'Undo').click();
  await button(page, 'Details').click();
  await expect(page.getByRole('dialog')).toContainText('Discovery 1 collects a bonus');
});
