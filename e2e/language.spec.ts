import { writeFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { WORDS } from '../src/engine/index.ts';
import { LETTERS } from '../src/web/features/glossary/examples.ts';
import { garden, packWith } from './support/garden.ts';
import { expect, openPack, openProof, pressMoves, test } from './support/index.ts';
import { startServer } from './support/server.ts';

function pictureOf(canvas: Locator): Promise<string> {
  return canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
}

// In both, a step to the right pushes the word that sets it off.
const COLLAPSES = {
  'Infinite loop': ['MIAU IS YOU . . .', 'MIAU IS GROUP . . .', 'miau GROUP . IS NOT GROUP'],
  'Too complex': ['MIAU IS YOU' + ' .'.repeat(12), `miau KEY+BOX .${' KEY+BOX'.repeat(12)}`],
};

for (const [message, rows] of Object.entries(COLLAPSES)) {
  test(`"${message}" empties the board, and undo brings it back`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openPack(page, packWith(...rows), 'it');
    const board = page.getByTestId('board');
    await expect(board).toHaveAttribute('aria-busy', 'false');
    const start = await pictureOf(board);

    await pressMoves(page, 'R');
    await expect(page.getByRole('status')).toContainText(message);
    await expect(page.getByRole('list', { name: 'Rules' })).toHaveText('No sentence is on the board.');
    await expect.poll(() => pictureOf(board)).not.toBe(start);

    await pressMoves(page, 'Z');
    await expect(page.getByRole('status')).toBeEmpty();
    await expect.poll(() => pictureOf(board)).toBe(start);
    await pressMoves(page, 'L');
    await expect(page.getByTestId('moves')).toHaveText('1');
  });
}

test('the glossary is fetched on demand, and shows every word with a tile of its own', async ({ page }) => {
  await page.goto('./');
  const button = page.getByRole('button', { name: 'Glossary' });
  await expect(button).toBeVisible();
  await Promise.all([page.waitForRequest(/glossary.*\.js$/), button.click()]);
  await page.getByRole('button', { name: 'Show the words not met yet' }).click();

  const entries = page.getByRole('dialog', { name: 'Glossary' }).getByRole('listitem');
  const count = WORDS.length + LETTERS.length;
  await expect(entries).toHaveCount(count);
  expect(await entries.allTextContents()).toEqual(
    expect.arrayContaining(WORDS.map(({ name, meaning }) => name + meaning)),
  );
  const tiles = entries.locator('> canvas[aria-busy="false"]');
  await expect(tiles).toHaveCount(count);
  const pictures = await tiles.evaluateAll((all: HTMLCanvasElement[]) => all.map((tile) => tile.toDataURL()));
  expect(new Set(pictures).size).toBe(count);
});

test("in play the glossary starts with the board's words, and keeps the keys until it closes", async ({
  page,
}) => {
  await openPack(page, garden(), 'stroll');
  await page.getByRole('button', { name: 'Glossary' }).click();
  const first = page.getByRole('dialog').getByRole('list').first();
  await expect(first).toHaveAccessibleName('On this board');
  await expect(first.locator('b')).toHaveText(['IS', 'YOU', 'WIN', 'MIAU', 'FLAG']);
  await pressMoves(page, 'R');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await pressMoves(page, 'R');
  await expect(page.getByTestId('moves')).toHaveText('1');
});

test('`miau play` opens a Keke level set', async ({ page }, testInfo) => {
  const ascii = ['_______', '_B12.._', '_b.f.._', '_..F13_', '_______'].join('\n');
  const levels = [{ id: 7, name: 'Two Hops', author: '', ascii, solution: 'rr' }];
  const file = testInfo.outputPath('hops.json');
  await writeFile(file, JSON.stringify({ levels }));
  const server = await startServer(file);
  page.once('close', () => server.stop());
  await openProof(page, 'hops', '7', server.url);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Two Hops');
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('BABA IS YOU');
  await pressMoves(page, 'RR');
  await expect(page.getByRole('status')).toContainText('Won in 2');
});

test('a tile with a rare letter is drawn again when the rest of the font has come', async ({ page }) => {
  const held = [];
  await page.route(/fredoka-latin-600/, (route) => void held.push(route));
  const source = garden().replace('proofs:', "palette: { ÉTÉ: '🌻' }, proofs:").replaceAll('FLAG', 'ÉTÉ');
  await openPack(page, source, 'stroll');
  const board = page.locator('[data-testid=board][aria-busy=false]');
  const before = await pictureOf(board);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect.poll(() => pictureOf(board)).not.toBe(before);
});
