import { garden, packWith } from './support/garden.ts';
import { expect, openPack, pressMoves, servePack, test } from './support/index.ts';

test('a bad pack names its fault, and the bundled packs still play', async ({ page }) => {
  const { url } = await servePack(page, packWith('MIAU IS YOU', 'miau . .', '. .'));
  await page.goto(url);
  await expect(page.getByRole('alert')).toContainText(/mod\.cjs:1:\d+: error.*row 3 has 2 cells/);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByTestId('board')).toBeVisible();
});

test('saving a pack keeps the open proof and its moves, also through a broken save', async ({ page }) => {
  const { save } = await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'R');
  await save('module.exports = {');
  await expect(page.getByRole('alert')).toContainText('A pack needs mending');
  await pressMoves(page, 'R');
  await save(garden({ title: '<i>Amble</i>' }));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<i>Amble</i>');
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByTestId('moves')).toHaveText('2');

  await save(garden().replace('miau .  .   flag', 'miau flag . .'));
  await expect(page.getByTestId('moves')).toHaveText('0');
  await pressMoves(page, 'R');
  await expect(page.getByText('Proved!')).toBeVisible();
});

test('seven tabs all load, and all follow a save', async ({ page, context }) => {
  const { url, save } = await servePack(page, garden());
  const tabs = [page, ...(await Promise.all(Array.from({ length: 6 }, () => context.newPage())))];
  for (const tab of tabs) {
    await tab.goto(url);
    await expect(tab.getByText('The Garden').first()).toBeVisible();
  }
  await save(garden().replace('The Garden', 'The Orchard'));
  for (const tab of tabs) await expect(tab.getByText('The Orchard').first()).toBeVisible();
});
