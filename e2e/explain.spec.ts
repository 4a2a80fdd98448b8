import type { Page } from '@playwright/test';
import { garden, packWith } from './support/garden.ts';
import { expect, openPack, openProof, pressMoves, readBundledPack, test } from './support/index.ts';

/** Five by five, so that the rock is in the middle of the canvas. */
const POND = packWith(
  'MIAU  IS   YOU  .     .',
  'ROCK  IS   PUSH .     .',
  'wall  miau rock water .',
  'WALL  IS   STOP .     .',
  'WATER IS   SINK .     .',
);

async function open(page: Page, source: string, proof = 'it'): Promise<void> {
  await openPack(page, source, proof);
  await expect(page.getByTestId('announcer')).toContainText('You are');
}

test('the coach names a control until it is used', async ({ page }) => {
  await open(page, POND);
  const coach = page.locator('.coach');
  await expect(coach).toContainText('to move');
  await pressMoves(page, 'L');
  await expect(coach).toBeEmpty();
  await pressMoves(page, 'R');
  await expect(coach).toContainText('Z takes a move back');
  await pressMoves(page, 'ZR');
  await expect(page.locator('.note')).toBeHidden();
  await expect(coach).toBeEmpty();
});

test('a block and a destruction name their sentence', async ({ page }) => {
  await open(page, POND);
  await pressMoves(page, 'L');
  await expect(page.locator('.note')).toHaveText('Blocked by a wall because WALL IS STOP');
  await pressMoves(page, 'R');
  await expect(page.locator('.note')).toHaveText('A rock and water sank because WATER IS SINK');
  await pressMoves(page, 'R');
  await expect(page.locator('.note')).toBeHidden();
});

test('a setback names what took the last YOU, also with a hint open', async ({ page }) => {
  await open(page, packWith('MIAU IS YOU', 'FIRE IS DEFEAT', 'miau fire .'));
  await pressMoves(page, 'R');
  await expect(page.getByRole('status')).toContainText('Miau fell to DEFEAT because FIRE IS DEFEAT.');
  await page.keyboard.press('h');
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
  await expect(page.getByRole('status').getByText('FIRE IS DEFEAT')).toBeVisible();
});

test('pointing at a cell tells what it is, and why', async ({ page }) => {
  await open(page, POND);
  await page.getByTestId('board').hover();
  await expect(page.locator('.note')).toHaveText('Rock is PUSH because ROCK IS PUSH');
  await page.mouse.move(0, 0);
  await expect(page.locator('.note')).toBeHidden();
});

test('with a hint open, blocks, losses, cells and words are still explained', async ({ page }) => {
  await open(page, POND);
  const note = page.locator('.note').filter({ visible: true });
  await page.keyboard.press('h');
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
  await pressMoves(page, 'L');
  await expect(note).toHaveText('Blocked by a wall because WALL IS STOP');
  await page.getByTestId('board').hover();
  await expect(note).toHaveText('Rock is PUSH because ROCK IS PUSH');
  await page.getByRole('list', { name: 'Rules' }).getByText('SINK').click();
  await expect(note).toHaveText('Word SINK: Destroys itself and whatever touches it.');
  await expect(page.getByRole('list', { name: 'Rules' })).not.toBeFocused();
  await pressMoves(page, 'R');
  await expect(note).toHaveText('A rock and water sank because WATER IS SINK');
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('the coach speaks of swipes, and a tap explains a cell without a turn', async ({ page }) => {
    await open(page, POND);
    await expect(page.locator('.coach')).toContainText('Swipe');
    await page.getByTestId('board').tap();
    await expect(page.locator('.note')).toContainText('ROCK IS PUSH');
    await expect(page.getByTestId('moves')).toHaveText('0');
  });
});

test('the rule list tags a sentence broken or made, for a while', async ({ page }) => {
  await open(page, garden(), 'stroll');
  await pressMoves(page, 'UU');
  await expect(page.locator('.rule[data-change=broken]')).toHaveText('MIAU IS YOU');
  await pressMoves(page, 'Z');
  await expect(page.locator('.rule[data-change=new]')).toHaveText('MIAU IS YOU');
  await expect(page.locator('.rule[data-change]')).toHaveCount(0);
});

test('the glossary gathers the words of proofs played, and keeps the rest until asked', async ({ page }) => {
  const [first] = (await readBundledPack('core')).proofs;
  await openProof(page, 'core', first.id);
  await pressMoves(page, first.solution!);
  await expect(page.getByRole('status')).toContainText('Won in');
  await page.goto('./#/');
  await expect(page.getByTestId('board')).toBeHidden();
  await page.getByRole('button', { name: 'Glossary' }).click();
  await expect(page.getByRole('list', { name: 'Met so far' })).toContainText('WIN');
  await expect(page.getByRole('dialog')).not.toContainText('TELE');
  await page.getByRole('button', { name: 'Show the words not met yet' }).click();
  await expect(page.getByRole('dialog')).toContainText('TELE');
});

test('the glossary finds a word that has not been met, and draws its signs', async ({ page }) => {
  await page.goto('./#/');
  await page.getByRole('button', { name: 'Glossary' }).click();
  const ornaments = page.waitForResponse(/ornaments/);
  await page.getByRole('searchbox', { name: 'Find a word' }).pressSequentially('locked up');
  await expect(page.getByRole('list', { name: 'Found' }).getByRole('listitem')).toHaveText([/^LOCKEDUP/]);
  await ornaments;
  await expect(page.locator('.example canvas')).toHaveAttribute('aria-busy', 'false');
});

test('an example plays by itself, and under reduced motion only when pressed', async ({ page }) => {
  await page.clock.install();
  await open(page, garden(), 'stroll');
  await page.getByRole('button', { name: 'Glossary' }).click();
  const example = page.getByRole('button', { name: 'Step the example of YOU' });
  const picture = (): Promise<string> =>
    example.locator('canvas[aria-busy=false]').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await expect.poll(picture).not.toBe(await picture());

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.getByRole('button', { name: 'Pause' })).toBeHidden();
  await page.clock.runFor(500);
  const still = await picture();
  await page.clock.runFor(1200);
  expect(await picture()).toBe(still);
  await example.click();
  await expect.poll(picture).not.toBe(still);
});
