import type { Locator, Page } from '@playwright/test';
import { Session } from '../src/play/session.ts';
import { buildScene } from '../src/scene/scene.ts';
import { packOf } from '../src/pack/testing/pack-of.ts';
import { BoardPixels } from './board-pixels.ts';
import { expect, openPack, pressMoves, test } from './support/index.ts';

// WIN can be pushed to the right edge, from where it never comes back.
const NUDGE = `
  MIAU IS   YOU  .    .
  FLAG IS   .    .    .
  .    .    WIN  .    .
  .    miau .    .    flag`;

// Pushing a rock onto the flag loses, and the other rocks make far too many positions to prove it.
const QUARRY = `
  MIAU IS   YOU  FLAG IS   WIN  ROCK IS   PUSH WALL IS   STOP
  .    .    .    .    .    .    .    .    .    .    .    .
  .    rock .    rock .    rock .    rock .    .    .    .
  .    .    rock .    rock .    .    .    .    .    .    wall
  .    rock .    rock .    rock .    .    miau rock .    flag
  .    .    rock .    rock .    rock .    .    .    .    wall
  .    .    .    .    .    .    .    .    .    .    .    .`;

const PACK = `module.exports = ${JSON.stringify({
  id: 'stuck',
  title: 'Stuck',
  proofs: [
    {
      id: 'nudge',
      title: 'Nudge',
      board: NUDGE,
      hints: ['Nothing is <b>WIN</b> yet.', 'Words can be pushed.'],
    },
    { id: 'stored', title: 'Stored', board: NUDGE, solution: 'RUDRR' },
    { id: 'quarry', title: 'Quarry', board: QUARRY, solution: 'URRDR' },
  ],
})};`;

const pack = packOf(NUDGE);
const scene = buildScene(new Session(pack, pack.proofs[0]));

const panel = (page: Page): Locator => page.getByRole('region', { name: 'Hint' });
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** Asks for a hint by key for each text, and waits for it. */
async function ask(page: Page, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await page.keyboard.press('h');
    await expect(panel(page)).toContainText(text);
  }
}

/** The cells, as `x,y`, with the colour of a hint's mark well inside their top edge. */
async function markedCells(page: Page): Promise<string[]> {
  const pixels = await BoardPixels.read(page, scene);
  const cells = Array.from({ length: 20 }, (_, index) => ({ x: index % 5, y: Math.floor(index / 5) }));
  const isMarked = (cell: { x: number; y: number }): boolean => {
    const { left, top, size } = pixels.cellBox(cell);
    return (
      pixels.at(Math.round(left + size * 0.22), Math.round(top + size * 0.03)).join() === '111,240,224,255'
    );
  };
  return cells.filter(isMarked).map(({ x, y }) => `${x},${y}`);
}

test('a player ruins a position, is told how far to undo, and follows hints to a win', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openPack(page, PACK, 'nudge');
  await pressMoves(page, 'URRDL');
  expect(fetched.join()).not.toMatch(/hint-panel|solver/);

  await press(page, 'Hint');
  await expect(panel(page)).toContainText('Nothing is <b>WIN</b> yet.');
  await ask(page, 'Words can be pushed.', 'This position cannot be won. You need to undo 3 moves.');
  await press(page, 'Undo 3 moves');
  await expect(page.getByTestId('moves')).toHaveText('2');
  await expect(panel(page)).toContainText('can still be won');

  await ask(page, 'The next sentence', 'The next moves');
  const next = panel(page).locator('[aria-current=step]');
  const won = page.getByRole('status').getByText('Won in');
  for (let turn = 3; !(await won.isVisible()); turn++) {
    if (!(await next.isVisible())) await press(page, 'More moves');
    await pressMoves(page, (await next.textContent())!.replace('Move ', '')[0].toUpperCase());
    await expect(page.getByTestId('moves')).toHaveText(String(turn));
  }
  await expect(panel(page)).toBeHidden();
  await expect(won).toBeVisible();
});

test('the verdict is asked for directly, and a double click on Undo gives no hint away', async ({ page }) => {
  await openPack(page, PACK, 'nudge');
  await pressMoves(page, 'URRDL');
  await press(page, 'Can I still win?');
  await page.getByRole('button', { name: 'Undo 3 moves' }).dblclick();
  await expect(page.getByTestId('moves')).toHaveText('2');
  await expect(panel(page)).toContainText('can still be won');
  await press(page, 'Show a hint');
  await expect(panel(page)).toContainText('Hint 1 of 2');
});

test('after asking for the verdict by keyboard, Enter undoes', async ({ page }) => {
  await openPack(page, PACK, 'nudge');
  await pressMoves(page, 'URRDL');
  await page.getByRole('button', { name: 'Can I still win?' }).press('Enter');
  await expect(panel(page)).toContainText('undo 3 moves');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('moves')).toHaveText('2');
});

test('a sentence is marked on the board, holds while the player strays, and then waits', async ({ page }) => {
  await openPack(page, PACK, 'stored');
  await ask(page, 'can still be won', 'Make FLAG IS WIN');
  await expect.poll(() => markedCells(page)).toEqual(['0,1', '1,1', '2,2']);
  await pressMoves(page, 'L');
  await expect(panel(page)).toContainText('The next sentence Make FLAG IS WIN');
  await pressMoves(page, 'RRU');
  await expect(panel(page)).toContainText('FLAG IS WIN is made.');
  await expect.poll(() => markedCells(page)).toEqual([]);
  await ask(page, 'with the sentences as they are');
  await page.keyboard.press('Escape');
  await expect(panel(page)).toBeHidden();
  await expect(page.getByTestId('moves')).toHaveText('4');
});

test('a search can be cancelled, and an undecided one leads back to the stored solution', async ({
  page,
}) => {
  await openPack(page, PACK, 'quarry');
  await pressMoves(page, 'UDRRL');
  await ask(page, 'Looking for a way');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await press(page, 'Cancel');
  await expect(panel(page)).toContainText('cancelled');
  await expect.poll(() => page.workers().length).toBe(0);

  await press(page, 'Try again');
  await pressMoves(page, 'L');
  await expect(page.getByTestId('moves')).toHaveText('6');
  await expect(panel(page)).toContainText('cannot tell');
  await press(page, 'Undo 5 moves');
  await expect(page.getByTestId('moves')).toHaveText('1');
  await expect(panel(page)).toContainText('can still be won');
});

test('a replay plays, pauses, steps and slides, and leaves the attempt alone', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await openPack(page, PACK, 'stored');
  await pressMoves(page, 'LRZ');
  await ask(page, 'can still be won', 'The next sentence', 'The next moves');
  await page.clock.pauseAt(Date.now() + 60_000);
  await ask(page, '0 / 6');
  const slider = page.getByRole('slider');
  const catAt = async (x: number, y: number): Promise<string> => {
    await page.clock.runFor(20);
    return (await BoardPixels.read(page, scene)).pose({ x, y });
  };

  await page.clock.runFor(700);
  await press(page, 'Pause');
  await page.clock.runFor(700);
  await expect(slider).toHaveValue('2');
  await press(page, 'Step forward');
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('FLAG IS WIN');
  await press(page, 'Step back');
  await pressMoves(page, 'L');
  await expect(slider).toHaveValue('1');
  await expect.poll(() => catAt(1, 3)).toBe('mirrored');
  await slider.fill('0');
  await expect.poll(() => catAt(0, 3)).toBe('native');

  await press(page, 'Play');
  await page.clock.runFor(3000);
  await expect(slider).toHaveValue('6');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expect(page.getByRole('status')).toBeEmpty();

  await page.keyboard.press('Escape');
  await expect.poll(() => catAt(0, 3)).toBe('native');
  await expect(page.getByTestId('moves')).toHaveText('1');
  await pressMoves(page, 'Y');
  await expect(page.getByTestId('moves')).toHaveText('2');
});

for (const [code, message] of [
  [/hint-panel.*\.js$/, 'Hints could not be loaded'],
  [/solver\.worker.*\.js$/, 'The solver could not run'],
] as const) {
  test(`"${message}" is said when the code cannot be fetched, and play goes on`, async ({ page }) => {
    await page.route(code, (route) => route.abort());
    await openPack(page, PACK, 'stored');
    await press(page, 'Hint');
    await expect(page.getByText(message)).toBeVisible();
    await pressMoves(page, 'RUDRR');
    await expect(page.getByRole('status')).toContainText('Won in 5');
  });
}

test('Try again fetches the hints, and answers the question that was asked', async ({ page }) => {
  await page.route(/hint-panel/, (route) => route.abort());
  await openPack(page, PACK, 'nudge');
  await press(page, 'Can I still win?');
  await press(page, 'Try again');
  await expect(page.getByRole('alert')).toContainText('Hints still could not be loaded');
  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(panel(page)).toContainText('can still be won');
  await expect(panel(page)).toHaveCSS('display', 'grid');
});
