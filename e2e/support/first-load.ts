import { gzipSync } from 'node:zlib';
import type { Page, Request } from '@playwright/test';

export const FIRST_LOAD_BUDGET = 120_000;

/** The gzipped size of each file that a new player fetches, from the home screen to a fully drawn first proof. */
export async function measureFirstLoad(page: Page, url: string): Promise<Map<string, number>> {
  const requests: Request[] = [];
  const note = (request: Request): void => {
    if (request.url().startsWith('http')) requests.push(request);
  };
  page.on('request', note);
  await page.goto(url);
  await page.locator('.hero canvas[aria-busy=false]').waitFor();
  await page.keyboard.press('Enter');
  await page.locator('[data-proof] canvas[data-testid=board][aria-busy=false]').waitFor();
  page.off('request', note);
  const sizes = new Map<string, number>();
  for (const response of await Promise.all(requests.map((request) => request.response()))) {
    if (response)
      sizes.set(response.url().slice(url.length) || 'index.html', gzipSync(await response.body()).length);
  }
  return sizes;
}
