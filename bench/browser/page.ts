import { chromium, type Page } from '@playwright/test';
import { startServer } from '../../e2e/support/server.ts';
import { launchOptions } from '../../scripts/chromium.ts';

export interface FrameCost {
  readonly framesPerSecond: number;
  /** In milliseconds, as is the rest. */
  readonly scriptPerFrame: number;
  /** All work on the page's thread: script, layout and drawing. */
  readonly workPerFrame: number;
  readonly longestFrame: number;
}

/** Serves the built game, and gives a way to open it in clean profiles of a 1280 by 800 Chromium. */
export async function withBrowser(
  use: (newPage: () => Promise<Page>, url: string) => Promise<void>,
): Promise<void> {
  const server = await startServer();
  try {
    const browser = await chromium.launch(launchOptions());
    try {
      console.log(`Chromium ${browser.version()}, without a GPU`);
      await use(() => browser.newPage({ viewport: { width: 1280, height: 800 } }), server.url);
    } finally {
      await browser.close();
    }
  } finally {
    await server.stop();
  }
}

/** Gives a way to read the milliseconds that the page's thread has spent on each kind of work. */
export async function threadTimes(page: Page): Promise<() => Promise<Record<string, number>>> {
  const devTools = await page.context().newCDPSession(page);
  // The thread's own time, which other programs on the machine do not add to.
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000]));
  };
}

/** Counts the page's frames, and what they cost, for as long as `act` runs. */
export async function measureFrames(page: Page, act: () => Promise<void>): Promise<FrameCost> {
  const read = await threadTimes(page);
  const recorder = await page.evaluateHandle(() => {
    const record = { times: [] as number[], request: 0 };
    record.request = requestAnimationFrame(function tick(time) {
      record.times.push(time);
      record.request = requestAnimationFrame(tick);
    });
    return record;
  });
  const before = await read();
  await act();
  const after = await read();
  const times = await recorder.evaluate((record) => (cancelAnimationFrame(record.request), record.times));
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  return {
    framesPerSecond: (1000 * gaps.length) / (times[gaps.length] - times[0]),
    scriptPerFrame: (after['ScriptDuration'] - before['ScriptDuration']) / gaps.length,
    workPerFrame: (after['TaskDuration'] - before['TaskDuration']) / gaps.length,
    longestFrame: Math.max(...gaps),
  };
}
