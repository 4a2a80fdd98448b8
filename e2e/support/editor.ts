import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page, test } from '@playwright/test';
import { chooseFile } from './files.ts';
import { pressMoves } from './keys.ts';

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string): Locator => page.getByRole('textbox', { name, exact: true });
export const solver = (page: Page): Locator => page.getByRole('region', { name: 'Solver' });
export const saved = (page: Page): Promise<void> => expect(page.locator('.saving')).toHaveText('Saved');

export async function openFile(page: Page, source: string, name = 'pond.cjs'): Promise<void> {
  await page.goto('./#/edit');
  await chooseFile(page.getByRole('button', { name: 'Open a file' }), name, source);
  await saved(page);
}

/** Presses a button in a dialog, closes that, and gives the path of the file that came. */
export async function download(
  page: Page,
  from = page.getByRole('button', { name: /^Download/ }),
): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), from.click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  await page.keyboard.press('Escape');
  return path;
}

export async function downloadDraft(page: Page): Promise<string> {
  await button(page, 'Export').click();
  return download(page);
}

export async function sourceOf(page: Page): Promise<string> {
  return readFile(await downloadDraft(page), 'utf8');
}

/** Moves the board's cursor by keyboard. Cells count from 0. */
export async function goTo(page: Page, x: number, y: number): Promise<void> {
  await page.getByRole('application', { name: 'Board' }).press('PageUp');
  await page.keyboard.press('Home');
  await pressMoves(page, 'R'.repeat(x) + 'D'.repeat(y));
}
