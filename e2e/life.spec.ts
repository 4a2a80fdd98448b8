import type { Page } from '@playwright/test';
import { sessionOf } from '../src/play/testing/play.ts';
import { buildScene } from '../src/scene/scene.ts';
import { BoardPixels } from './board-pixels.ts';
import { expect, openPack, pressMoves, test } from './support/index.ts';

const BOARD = 'MIAU IS YOU .\n. miau . water';
const SOURCE = `module.exports = ${JSON.stringify({ id: 'life', title: 'Life', place: 'snow', proofs: [{ id: 'it', title: 'It', board: BOARD }] })};`;

test.use({ viewport: { width: 900, height: 560 } });

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await openPack(page, SOURCE, 'it');
  await expect(page.locator('[data-animation=loaded][aria-busy=false]')).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
});

/** A canvas that is wiped stays blank for as long as no frame is drawn. */
async function drawsIn(page: Page, milliseconds: number): Promise<boolean> {
  const board = page.getByTestId('board');
  await board.evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')!.reset());
  await page.clock.runFor(milliseconds);
  return board.evaluate(
    (canvas: HTMLCanvasElement) =>
      canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] > 0,
  );
}

/** The upper part of the cat's fur is mostly head, which is at the end that it looks to. */
function sideOfFace(pixels: BoardPixels, x: number): string {
  const { left, top, size } = pixels.glyphBox({ x, y: 1 });
  let lean = 0;
  for (let down = 0.15 * size; down < 0.45 * size; down++) {
    for (let across = 0; across < size; across++) {
      const [red, green, blue] = pixels.at(left + across, top + Math.floor(down));
      if (red > 200 && green > 120 && blue < 90) lean += across - size / 2;
    }
  }
  return lean > 0 ? 'right' : 'left';
}

test('the place lives and the cat breathes, and no idle frame turns it', async ({ page }) => {
  const scene = buildScene(sessionOf(BOARD));
  for (const [move, x, side] of [
    ['R', 2, 'right'],
    ['L', 1, 'left'],
  ] as const) {
    await pressMoves(page, move);
    const cats = new Set<string>();
    for (let frame = 0; frame < 8; frame++) {
      await page.clock.runFor(450);
      const pixels = await BoardPixels.read(page, scene);
      expect(sideOfFace(pixels, x)).toBe(side);
      cats.add(pixels.crop(pixels.glyphBox({ x, y: 1 })));
    }
    expect(cats.size).toBeGreaterThan(2);
  }
});

test('life rests after a minute until the next input, and stops for a hidden tab and for reduced motion', async ({
  page,
}) => {
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const drawsOn = async () => {
    await page.clock.runFor(300);
    return drawsIn(page, 600);
  };
  await page.mouse.move(5, 200);
  expect(await drawsOn()).toBe(true);
  await page.clock.fastForward(60_000);
  expect(await drawsOn()).toBe(false);
  await page.mouse.move(5, 300);
  expect(await drawsOn()).toBe(true);
  await hide(true);
  expect(await drawsOn()).toBe(false);
  await hide(false);
  expect(await drawsOn()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  expect(await drawsOn()).toBe(false);
});
