import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';

export const FIRST_LOAD_BUDGET = 120_000;

/** The gzipped size of each file that a new player fetches, from the home screen to a fully drawn first proof. */
export async function measureFirstLoad(page: Page, url: string): Promise<Map<string, number>> {
  const responses: Promise<Response | null>[] = [];
  page.on('request', (request) => request.url().startsWith('http') && responses.push(request.response()));
  await page.goto(url);
  await page.locator('.hero canvas[aria-busy=false]').waitFor();
  await page.keyboard.press('Enter');
  await page.locator('[data-proof] canvas[data-testid=board][aria-busy=false]').waitFor();
  const sizes = new Map<string, number>();
  for (const response of await Promise.all(responses)) {
    if (response)
      sizes.set(response.url().slice(url.length) || 'index.html', gzipSync(await response.body()).length);
  }
  return sizes;
}
