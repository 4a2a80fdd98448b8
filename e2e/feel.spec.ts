import type { Page } from '@playwright/test';
import { padded } from '../src/scene/testing/padded.ts';
import { packWith } from './support/garden.ts';
import { expect, openPack, pressMoves, test } from './support/index.ts';

const LONG = ['MIAU IS YOU', `miau ${'. '.repeat(79)}`, '.'];

async function open(page: Page, rows: string[]): Promise<void> {
  await openPack(page, packWith(...padded(rows.join('\n')).split('\n')), 'it');
  await expect(page.locator('[data-animation=loaded][aria-busy=false]')).toBeVisible();
}

function picture(page: Page): Promise<string> {
  return page.getByTestId('board').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

/** How wide the cat's fur is drawn, or 0 while it is out of view. */
function catWidth(page: Page): Promise<number> {
  return page.getByTestId('board').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const columns = new Set<number>();
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] > 200 && data[at + 1] > 120 && data[at + 2] < 60) columns.add((at / 4) % canvas.width);
    }
    return columns.size;
  });
}

test('effects end and leave no frames running, and with reduced motion they never start', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, ['MIAU IS YOU . .', 'miau ROCK . IS WIN']);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const after = async (milliseconds: number): Promise<string> => {
    await page.clock.runFor(milliseconds);
    return picture(page);
  };
  await pressMoves(page, 'R');
  const [during, rest] = [await after(250), await after(750)];
  expect(during === rest).toBe(false);
  // A canvas that is wiped stays blank for as long as no frame is drawn.
  await page.getByTestId('board').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')!.reset());
  await page.clock.runFor(1000);
  expect(await catWidth(page)).toBe(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect
    .poll(async () => {
      await pressMoves(page, 'Z');
      await after(1000);
      await pressMoves(page, 'R');
      return (await after(20)) === rest && (await after(230)) === rest;
    })
    .toBe(true);
});

test('a large board follows the cat, and zooms by key, button and wheel', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, LONG);
  const start = await catWidth(page);
  expect(start).toBeGreaterThan(15);
  await pressMoves(page, 'R'.repeat(60));
  await expect.poll(() => catWidth(page)).toBe(start);
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await expect.poll(() => catWidth(page)).toBeGreaterThan(1.3 * start);
  await page.keyboard.press('0');
  await expect.poll(() => catWidth(page)).toBeLessThan(0.6 * start);
  await page.getByRole('button', { name: 'Follow' }).click();
  await expect.poll(() => catWidth(page)).toBe(start);
  await page.getByTestId('board').hover();
  await page.mouse.wheel(0, -200);
  await expect.poll(() => catWidth(page)).toBeGreaterThan(1.7 * start);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: 'reduce' });

  test('a pinch zooms and makes no move, and a swipe still moves', async ({ page }) => {
    await open(page, ['MIAU IS YOU', `${'. '.repeat(20)} miau ${'. '.repeat(20)}`, '.']);
    await page.getByRole('button', { name: 'Zoom in' }).waitFor();
    const start = await catWidth(page);
    const box = (await page.getByTestId('board').boundingBox())!;
    const buttons = (await page.getByRole('group', { name: 'Zoom' }).boundingBox())!;
    expect(buttons.y + buttons.height).toBeLessThanOrEqual(box.y);
    const browser = await page.context().newCDPSession(page);
    const touch = async (...steps: number[][]): Promise<void> => {
      for (const [index, xs] of steps.entries()) {
        const touchPoints = xs.map((x, id) => ({ id, x, y: box.y + box.height / 2 }));
        await browser.send('Input.dispatchTouchEvent', {
          type: index ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const undo = page.getByRole('button', { name: /^Undo/ });
    await touch([155, 235], [135, 255], [115, 275]);
    await expect.poll(() => catWidth(page)).toBeGreaterThan(1.7 * start);
    await expect(undo).toBeDisabled();
    await touch([100], [160]);
    await expect(undo).toBeEnabled();
  });
});

test('sound starts with the first move, and not before', async ({ page }) => {
  await page.addInitScript(() => {
    const note = (what: string): void => void (document.documentElement.dataset['sound'] = what);
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        note('opened');
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      override start(when?: number): void {
        super.start(when);
        note('played');
      }
    };
  });
  await open(page, ['MIAU IS YOU', 'miau . .']);
  await expect(page.locator('html')).not.toHaveAttribute('data-sound');
  // A busy machine can open its audio too late for the first note.
  await expect
    .poll(async () => {
      await pressMoves(page, 'RL');
      return page.locator('html').getAttribute('data-sound');
    })
    .toBe('played');
});
