import { garden } from './support/garden.ts';
import { expect, openPack, pressMoves, test } from './support/index.ts';

test('keys pressed faster than the animation all count, also across a change of proof', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  const burst = (keys) => Promise.all(keys.map((key) => page.keyboard.press(key)));
  await burst(Array.from({ length: 100 }, (_, index) => (index % 2 ? 'ArrowLeft' : 'ArrowRight')));
  await expect(page.getByTestId('moves')).toHaveText('100');
  await burst(['d', 'd', 'd', 'Enter', 'd']);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hop');
  await expect(page.getByRole('status')).toContainText('Won in 1 move.');
});

test('Space does not press a button that was clicked', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'RR');
  await page.getByRole('button', { name: 'Undo' }).click();
  await pressMoves(page, 'WRR');
  await expect(page.getByText('Proved!')).toBeVisible();
});

test('keys do not reach the board while a dialog is open', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await page.getByRole('button', { name: 'Settings' }).click();
  await pressMoves(page, 'R');
  await page.keyboard.press('Escape');
  await pressMoves(page, 'R');
  await expect(page.getByTestId('moves')).toHaveText('1');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('each swipe is one move, and a tap is none', async ({ page }) => {
    await openPack(page, garden(), 'stroll');
    const touch = await page.context().newCDPSession(page);
    const swipe = async (dx, dy) => {
      for (const part of [0, 0.5, 1]) {
        const touchPoints = [{ x: 195 + dx * part, y: 280 + dy * part }];
        await touch.send('Input.dispatchTouchEvent', {
          type: part ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await page.getByTestId('board').tap();
    await swipe(120, 10);
    await swipe(5, -120);
    await swipe(-120, 0);
    await swipe(0, 120);
    for (let step = 0; step < 3; step++) await swipe(40, 0);
    await expect(page.getByRole('status')).toContainText('Won in 7 moves.');
  });

  test('the buttons alone win a proof', async ({ page }) => {
    await openPack(page, garden(), 'stroll');
    const tap = async (...names) => {
      for (const name of names) await page.getByRole('button', { name, exact: true }).tap();
    };
    await tap('Move right', 'Wait', 'Reset', 'Move right', 'Move up', 'Move left', 'Move down');
    await tap('Undo', 'Undo', 'Redo', 'Redo', 'Move right', 'Move right', 'Move right');
    await expect(page.getByRole('status')).toContainText('Won in 7 moves.');
    await page.getByRole('link', { name: 'Next proof' }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hop');
  });
});
