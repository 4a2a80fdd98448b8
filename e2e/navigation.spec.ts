import { writeLink } from '../src/save/link.ts';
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

test('Back closes every dialog', async ({ page }) => {
  await page.goto('./#/play/basic');
  for (const name of ['Settings', 'Glossary', 'Open a link']) {
    await page.getByRole('link', { name: 'All packs' }).click();
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('main')).toBeFocused();
  }
});

test('a link to another copy of the game opens from the first screen', async ({ page }) => {
  const pack = await readBundledPack('basic');
  await page.goto('./');
  await page.getByRole('button', { name: 'Open a link' }).click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.insertText(`https://example.com/miau/#/shared/${writeLink(pack, pack.proofs[0])}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(pack.proofs[0].title);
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
