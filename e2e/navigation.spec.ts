import { garden } from './support/garden.ts';
import { expect, readBundledPack, servePack, test } from './support/index.ts';

test('Play opens the first proof of Core', async ({ page }) => {
  const [first] = (await readBundledPack('core')).proofs;
  await page.goto('./');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(new RegExp(`#/play/core/${first.id}$`));
  await expect(page.getByTestId('board')).toBeVisible();
});

test('the chooser leads to a proof, and Back and Forward retrace the way', async ({ page }) => {
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto((await servePack(page, garden())).url);
  await page.getByRole('link', { name: /^The Garden/ }).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Outside', 'Inside']);
  await page.getByRole('link', { name: 'Hop' }).click();
  await expect(page).toHaveURL(/#\/play\/garden\/hop$/);
  await expect(page).toHaveTitle('Hop · The Garden · MIAU');
  await page.goBack();
  await expect(heading).toHaveText('The Garden');
  await page.goBack();
  await expect(heading).toHaveText('MIAU');
  await page.goForward();
  await expect(heading).toHaveText('The Garden');
});

test('an unknown address says what is missing', async ({ page }) => {
  for (const [address, message] of [
    ['#/play/<b>nope/one', 'There is no pack called “<b>nope”.'],
    ['#/play/core/nope', 'has no proof called “nope”.'],
    ['#/elsewhere', 'This address is not part of the game.'],
  ]) {
    await page.goto(address);
    await expect(page.getByText(message)).toBeVisible();
  }
  await page.getByRole('link', { name: 'Choose a pack' }).click();
  await expect(page.getByRole('heading', { name: 'Packs' })).toBeVisible();
});

test('the page ships the licences of its art and font', async ({ request }) => {
  expect(await (await request.get('licenses/noto-emoji.txt')).text()).toContain('Apache License');
  expect(await (await request.get('licenses/fredoka.txt')).text()).toContain('SIL OPEN FONT LICENSE');
});
