import { garden } from './support/garden.ts';
import { expect, openPack, openProof, pressMoves, readBundledPack, test } from './support/index.ts';

test('Enter on the home screen continues after the last win, or in the proof in progress', async ({
  page,
}) => {
  const [first, second, third, , fifth] = (await readBundledPack('basic')).proofs;
  await openProof(page, 'basic', first.id);
  await page.getByRole('button', { name: 'Skip this proof' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(second.title);
  await pressMoves(page, second.solution!);
  await page.goto('./#/');
  await expect(page.getByText(/^1 of \d+ proofs in all$/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(third.title);

  await openProof(page, 'basic', fifth.id);
  await pressMoves(page, fifth.solution!.slice(0, 1));
  await page.goto('./#/');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(fifth.title);
});

test('five new proofs are open, a skip opens another, and an address opens any', async ({ page }) => {
  const { proofs } = await readBundledPack('basic');
  const locks = page.getByRole('img', { name: 'Locked' });
  await page.goto('./#/play/basic');
  await expect(page.getByRole('listitem')).toHaveCount(proofs.length);
  await expect(locks).toHaveCount(Math.max(0, proofs.length - 5));
  await page.getByRole('link', { name: proofs[0].title }).click();
  await page.getByRole('button', { name: 'Skip this proof' }).click();
  await page.getByRole('link', { name: 'All proofs' }).click();
  await expect(page.getByRole('link', { name: proofs[0].title })).toContainText('Not solved yet');
  await expect(locks).toHaveCount(Math.max(0, proofs.length - 6));
  await openProof(page, 'basic', proofs.at(-1)!.id);
});

test('the ending shows the pack’s words as text', async ({ page }) => {
  await openPack(page, garden().replace('proofs:', "ending: 'Home <b>at last</b>.', proofs:"), 'last');
  await pressMoves(page, 'L');
  await expect(page.getByText('Home <b>at last</b>.')).toBeVisible();
});
