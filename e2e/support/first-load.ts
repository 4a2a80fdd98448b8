import { gzipSync } from 'node:zlib';
import type { Page, Request } from '@playwright/test';

export const FIRST_LOAD_BUDGET = 120_000;

const DRAWN_BOARD = '[data-proof] canvas[data-testid=board][aria-busy=false]';

/** The gzipped size of each file that a new player asks for, from the home page to a fully drawn first proof. */
export async function measureFirstLoad(page: Page, url: string): Promise<Map<string, number>> {
  const requests: Request[] = [];
  const note = (request: Request): void => {
    if (request.url().startsWith('http')) requests.push(request);
  };
  page.on('request', note);
  await page.goto(url);
  await page.locator('.hero canvas[aria-busy=false]').waitFor();
  await page.locator('.pack-card canvas[aria-busy=true]').first().waitFor({ state: 'detached' });
  // The page itself notes the moment, since it asks for more as soon as the board is drawn.
  await page.evaluate((selector) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      performance.mark('drawn');
      observer.disconnect();
    }).observe(document.body, { subtree: true, attributeFilter: ['aria-busy'] });
  }, DRAWN_BOARD);
  await page.keyboard.press('Enter');
  await page.locator(DRAWN_BOARD).waitFor();
  page.off('request', note);

  const sizes = new Map<string, number>();
  for (const response of await Promise.all(requests.map((request) => request.response()))) {
    if (!response) continue;
    const { length } = gzipSync(await response.body());
    // A busy page may not have listed a request yet, and then the network's own time of it serves.
    const cameAfter = await page.evaluate(
      ([name, sent]) => {
        const [[request], [drawn]] = [name, 'drawn'].map((each) => performance.getEntriesByName(each));
        return (request?.startTime ?? sent - performance.timeOrigin) >= drawn.startTime;
      },
      [response.url(), response.request().timing().startTime] as const,
    );
    if (!cameAfter) sizes.set(response.url().slice(url.length) || 'index.html', length);
  }
  return sizes;
}
