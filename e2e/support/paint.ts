import type { Locator, Page } from '@playwright/test';
import { chooseFile } from './files.ts';

export function paintAreaOf(page: Page): Locator {
  return page.getByRole('application', { name: 'Board' });
}

/** Opens the editor on a pack of one proof with this board. */
export async function editBoard(page: Page, board: string, url = './'): Promise<void> {
  const proofs = `[{ id: 'one', title: 'One', board: \`\n${board}\n\` }]`;
  await page.goto(`${url}#/edit`);
  const source = `module.exports = { id: 'painted', title: 'Painted', proofs: ${proofs} };`;
  await chooseFile(page.getByRole('button', { name: 'Open a file' }), 'painted.cjs', source);
  await page.locator('[data-testid=paint-board][aria-busy=false]').waitFor();
}

/** Where each cell's middle lies on the page, for as long as the view stays. It moves the cursor. */
export async function cellPlaces(page: Page): Promise<(x: number, y: number) => [number, number]> {
  await paintAreaOf(page).press('Home');
  const row = Number(/row (\d+)/.exec(await page.getByTestId('paint-cell').innerText())![1]) - 1;
  const box = (await page.locator('.paint-cursor').boundingBox())!;
  return (x, y) => [box.x + (x + 0.5) * box.width, box.y + (y - row + 0.5) * box.height];
}
