import { garden } from './support/garden.ts';
import { expect, openPack, openProof, pressMoves, readBundledPack, test } from './support/index.ts';

test('Enter on the home screen continues after the last win, or in the proof in progress', async ({
  page,
}) => {
  const heading = page.getByRole('heading', { level: 1 });
  const { url } = await openPack(page, garden(), 'stroll');
  await page.getByRole('button', { name: 'Skip this proof' }).click();
  await expect(heading).toHaveText('Hop');
  await pressMoves(page, 'R');
  await page.goto(`${url}#/`);
  await expect(page.getByText(/^1 of \d+ proofs in all$/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(heading).toHaveText('Last');

  await openProof(page, 'garden', 'stroll', url);
  await pressMoves(page, 'R');
  await page.goto(`${url}#/`);
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(heading).toHaveText('Stroll');
});

test('a list locks what the map has not opened, a skip opens more, and an address opens any', async ({
  page,
}) => {
  const { proofs } = await readBundledPack('basic');
  const locks = page.getByRole('img', { name: 'Locked' });
  await page.goto('./#/list/basic');
  await expect(locks).toHaveCount(proofs.length - 2);
  await page.getByRole('link', { name: proofs[0].title }).click();
  await page.getByRole('button', { name: 'Skip this proof' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Beach');
  await page.keyboard.press('l');
  await expect(page.getByRole('link', { name: proofs[0].title })).toContainText('Not solved yet');
  await expect(locks).toHaveCount(proofs.length - 4);
  await openProof(page, 'basic', proofs.at(-1)!.id);
});

test('the ending shows the pack’s words as text', async ({ page }) => {
  await openPack(page, garden().replace('proofs:', "ending: 'Home <b>at last</b>.', proofs:"), 'last');
  await pressMoves(page, 'L');
  await expect(page.getByText('Home <b>at last</b>.')).toBeVisible();
});
