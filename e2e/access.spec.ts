import type { Page } from '@playwright/test';
import { packWith } from './support/garden.ts';
import { expect, openPack, test } from './support/index.ts';

/** Presses a key, and returns what the live region says next. */
async function hear(page: Page, key: string): Promise<string> {
  const said = page.getByTestId('announcer').locator('p');
  const last = await said.elementHandle();
  await page.keyboard.press(key);
  await page.waitForFunction((old) => !old!.isConnected, last);
  return (await said.textContent())!;
}

function placeIn(speech: string): { row: number; column: number } {
  const [, row, column] = /row (\d+), column (\d+)/i.exec(speech)!;
  return { row: Number(row), column: Number(column) };
}

const BOARD = packWith(
  'MIAU IS   YOU .  .  .',
  'WALL IS   STOP . .  .',
  'wall miau FLAG . IS WIN',
  '.    .    .   .  .  .',
  '.    .    .   .  .  flag',
);

test('a proof is won by announcements and the cursor alone', async ({ page }) => {
  await openPack(page, BOARD, 'it');
  const announcer = page.getByTestId('announcer');
  await expect(announcer).toHaveAttribute('aria-live', 'polite');
  await expect(announcer).toHaveText('You are miau, at row 3, column 2. Press C to look around.');
  const game = page.getByRole('application', { name: 'Game' });
  await expect(game).toHaveAccessibleDescription(/reading cursor/);
  await game.focus();

  expect(await hear(page, 'c')).toBe('Looking. Miau is YOU because MIAU IS YOU. Row 3, column 2.');
  expect(await hear(page, 'Space')).toBe('Rules: MIAU IS YOU. WALL IS STOP.');
  expect(await hear(page, 'Enter')).toContain('Loose words: a FLAG tile, an IS tile and a WIN tile.');
  expect(await hear(page, 'ArrowRight')).toBe('Word FLAG: Every flag on the board. Row 3, column 3.');
  expect(await hear(page, 'ArrowRight')).toBe('Empty. Row 3, column 4.');
  expect(await hear(page, 'y')).toMatch(/^Word IS: Gives a property.* Row 3, column 5.$/);
  expect(await hear(page, 'y')).toBe('Word WIN: Wins the proof when YOU touches it. Row 3, column 6.');
  const flag = await hear(page, 'y');
  expect(flag).toMatch(/^Flag has no rule/);
  expect(await hear(page, 'Escape')).toBe('Playing.');
  await expect(page.getByTestId('moves')).toHaveText('0');

  expect(await hear(page, 'ArrowLeft')).toBe('Blocked by a wall because WALL IS STOP.');
  expect(await hear(page, 'ArrowLeft')).toBe('Blocked by a wall because WALL IS STOP.');
  const pushed = await hear(page, 'ArrowRight');
  expect(pushed).toBe('Row 3, column 3. Pushed a FLAG tile. Made: FLAG IS WIN.');

  const goal = placeIn(flag);
  let at = placeIn(pushed);
  while (at.row < goal.row) at = placeIn(await hear(page, 'ArrowDown'));
  while (at.column < goal.column) at = placeIn(await hear(page, 'ArrowRight'));
  // The first bump counts, as it changed the cat's heading.
  await expect(page.getByRole('status')).toContainText('Won in 7 moves.');
});

test('the cursor has buttons, for a screen reader without a keyboard', async ({ page }) => {
  await openPack(page, BOARD, 'it');
  for (const [name, speech] of [
    ['Look around', 'Looking. Miau'],
    ['Next', 'Word FLAG'],
    ['Hear the rules', 'Rules: MIAU IS YOU'],
    ['Done', 'Playing.'],
  ]) {
    await page.getByRole('button', { name }).dispatchEvent('click');
    await expect(page.getByTestId('announcer')).toContainText(speech);
  }
});
