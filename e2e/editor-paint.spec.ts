import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/index.ts';
import { cellPlaces, editBoard, paintAreaOf } from './support/paint.ts';

const BOARD = ['MIAU IS . . . .', '. . . . . .', '. . . . . .', '. . . . . miau'].join('\n');

const rules = (page: Page): Locator => page.getByRole('list', { name: 'Rules' });
const cell = (page: Page): Locator => page.getByTestId('paint-cell');
const choose = (page: Page, name: string): Promise<void> =>
  page.getByRole('radio', { name, exact: true }).click();

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** The board as the source has it, with single spaces. */
async function expectBoard(page: Page, ...rows: string[]): Promise<void> {
  await page.getByRole('button', { name: 'Source', exact: true }).click();
  const written = async (): Promise<string[]> => {
    const board = (await page.locator('.cm-line').allInnerTexts()).join('\n').split('`').at(1) ?? '';
    return board
      .trim()
      .split('\n')
      .map((row) => row.trim().replaceAll(/\s+/g, ' '));
  };
  await expect.poll(written).toEqual(rows);
}

function picture(page: Page): Promise<string> {
  return page.getByTestId('paint-board').evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return canvas.toDataURL();
  });
}

test('a rule lights up in mid-stroke, and the stroke is one step of undo', async ({ page }) => {
  await editBoard(page, BOARD);
  await choose(page, 'Words');
  await choose(page, 'word YOU');
  const at = await cellPlaces(page);
  await page.mouse.move(...at(2, 2));
  await page.mouse.down();
  await page.mouse.move(...at(2, 0));
  await expect(rules(page)).toHaveText('MIAU IS YOU');
  await page.mouse.up();
  // The stroke painted only what changed. A zoom and back paints everything.
  const patched = await picture(page);
  await press(page, '+');
  expect(await picture(page)).not.toBe(patched);
  await press(page, '0');
  expect(await picture(page)).toBe(patched);
  await expectBoard(page, 'MIAU IS YOU . . .', '. . YOU . . .', '. . YOU . . .', '. . . . . miau');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(rules(page)).toContainText('No sentence');
});

test('the mouse draws shapes, fills, erases and picks', async ({ page }) => {
  await editBoard(page, BOARD);
  const at = await cellPlaces(page);
  await choose(page, 'Rectangle');
  await page.mouse.move(...at(2, 0));
  await page.mouse.down();
  await page.mouse.move(...at(4, 2));
  await page.mouse.up();
  await choose(page, 'Fill');
  await choose(page, 'water');
  await page.mouse.click(...at(0, 2));
  await choose(page, 'Picker');
  await page.mouse.click(...at(5, 3));
  await page.mouse.click(...at(3, 1));
  await page.mouse.click(...at(0, 0), { button: 'right' });
  await expectBoard(
    page,
    '. IS wall wall wall .',
    'water water wall miau wall .',
    'water water wall wall wall .',
    'water water water water water miau',
  );
});

test('the keyboard alone types, stacks, turns, moves and pastes', async ({ page }) => {
  await editBoard(page, BOARD);
  await paintAreaOf(page).focus();
  await press(page, 'ArrowDown t');
  await expect(page.getByLabel('Sentence')).toBeFocused();
  await page.keyboard.type('rock is push');
  await expect(rules(page)).toHaveText('ROCK IS PUSH');
  await press(page, 'Enter Escape b Space / r o c k Enter k h Space k');
  await expect(cell(page)).toHaveText('Column 1, row 3: wall + rock heading down');
  await press(page, 'ArrowUp Shift+ArrowRight Shift+ArrowRight Control+c');
  // Carried over the stack and on, which leaves the stack whole.
  await press(page, 'Space ArrowDown Space Space ArrowDown Space Escape ArrowUp ArrowUp End Control+v');
  await expectBoard(
    page,
    'MIAU IS . . . .',
    '. . . ROCK IS PUSH',
    'wall+rock:down . . . . .',
    'ROCK IS PUSH . . miau',
  );
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('every tool keeps its buttons on the screen', async ({ page }) => {
    await editBoard(page, BOARD);
    for (const tool of await page.getByRole('radiogroup', { name: 'Tool' }).getByRole('radio').all()) {
      await tool.tap();
      for (const control of await page.locator('.painting :is(button, .paint-choice, .paint-field)').all()) {
        await expect(control).toBeInViewport({ ratio: 0.99 });
      }
    }
  });

  test('taps type downwards and resize, and a pinch zooms without painting', async ({ page }) => {
    await editBoard(page, BOARD);
    const at = await cellPlaces(page);
    await choose(page, 'Type');
    await page.touchscreen.tap(...at(3, 0));
    await expect(page.getByLabel('Sentence')).toBeFocused();
    await page.keyboard.insertText('Flag is win');
    await page.getByRole('button', { name: 'Across' }).tap();
    await page.getByRole('button', { name: 'Place' }).tap();
    await choose(page, 'Pen');

    const screen = await page.context().newCDPSession(page);
    const fingers = (...columns: number[]): { x: number; y: number }[] =>
      columns.map((column) => ({ x: at(column, 2)[0], y: at(column, 2)[1] }));
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(2, 3) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(1, 4) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByRole('button', { name: 'Fit the board' })).toBeEnabled();

    await choose(page, 'Resize');
    await page.getByRole('button', { name: 'Add a column at the left' }).click();
    await page.getByRole('button', { name: 'Remove the bottom row' }).click();
    await expectBoard(page, '. MIAU IS . FLAG . .', '. . . . IS . .', '. . . . WIN . .');
  });
});
