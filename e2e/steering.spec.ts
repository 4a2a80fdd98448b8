import { pathToFileURL } from 'node:url';
import { TICK_MS } from '../src/play/clock.ts';
import { button, download, openFile, sourceOf } from './support/editor.ts';
import { mockGamepad } from './support/gamepad.ts';
import { chooseFile, expect, openPack, openProof, test } from './support/index.ts';

const ROW = ' . . . . . . . . .';
const rows = (...starts) => starts.map((start) => start + ROW);
const pair = rows('MIAU IS YOU', 'ROCK IS YOU2', 'FLAG IS WIN', 'miau . .', 'rock . .', '. . flag');
const pack = {
  id: 'duet',
  title: 'Duet',
  proofs: [
    { id: 'pair', title: 'Pair', board: pair, solution: "R'R'D'" },
    { id: 'soon', title: 'Soon', board: ['MIAU IS YOU . .', 'ROCK IS . YOU2 miau', 'rock . . . .'] },
    { id: 'clock', title: 'Clock', board: [...pair, ...rows('LEVEL IS AUTO', 'BOX IS MOVE', 'box . .')] },
    { id: 'view', title: 'View', board: rows('MIAU IS 3D', 'miau . .') },
  ],
};
const duet = `module.exports = ${JSON.stringify(pack)};`;

const moves = (page) => page.getByTestId('moves');

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Time then passes only by `page.clock.runFor`. */
async function openFrozen(page, proof) {
  await page.clock.install({ time: 0 });
  await openPack(page, duet, proof);
  await page.locator('.coach').waitFor({ state: 'attached' });
  if (proof !== 'soon') await button(page, 'YOU2').waitFor();
  await page.clock.pauseAt(3_600_000);
}

async function expectStored(page, kind, text) {
  const read = () =>
    page.evaluate(
      (start) =>
        new Promise((resolve) => {
          const opening = indexedDB.open('miau-saves');
          opening.onsuccess = () => {
            const records = opening.result.transaction('records').objectStore('records');
            const reading = records.get(IDBKeyRange.bound(start, `${start}~`));
            reading.onsuccess = () => resolve((reading.result?.best?.[0] ?? reading.result)?.moves);
          };
        }),
      kind,
    );
  await expect.poll(read).toBe(text);
}

test('W A S D move YOU until something is YOU2, and an attempt with both comes back', async ({ page }) => {
  await openPack(page, duet, 'soon');
  await expect(button(page, 'YOU2')).toHaveCount(0);
  const board = await page.getByTestId('board').boundingBox();
  await press(page, 'a', 'd', 'ArrowDown', 'd');
  await expect(page.locator('.coach')).toBeEmpty();
  await expectStored(page, 'attempts', "LR'DR'");
  await expect(button(page, 'YOU2')).toBeVisible();
  expect(await page.getByTestId('board').boundingBox()).toEqual(board);
  await page.reload();
  await expect(page.getByRole('status').first()).toContainText('4 moves');
  await press(page, 'Enter');
  await expect(moves(page)).toHaveText('4');
});

test('two people hold keys at once', async ({ page }) => {
  await openFrozen(page, 'pair');
  await expect(page.locator('.coach')).toHaveText('WASD now move YOU2');
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('d');
  await page.clock.runFor(350);
  await page.keyboard.up('ArrowRight');
  await page.clock.runFor(100);
  await expectStored(page, 'attempts', "RR'RR'R'");
});

test('YOU2 takes a chosen key, follows a hint, and its win is counted in moves', async ({ page }) => {
  await openPack(page, duet, 'pair');
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await page.getByRole('button', { name: 'Change Move YOU2 right' }).click();
  await press(page, 'l');
  await page.reload();
  await button(page, 'YOU2').waitFor();
  await press(page, 'h');
  await expect(page.getByText('can still be won')).toBeVisible();
  await press(page, 'h', 'h');
  await expect(page.locator('.hint-moves .unseen')).toHaveText(
    ['right', 'right', 'down'].map((way) => `Move YOU2 ${way}`),
  );
  await press(page, 'd', 'l', 'l', 's');
  await expectStored(page, 'wins', "R'R'D'");
  await press(page, 'Escape');
  await expect(page.getByText('Solved in 3 moves')).toBeVisible();
});

test('the switch turns swipes and the D-pad over to YOU2', async ({ page }) => {
  await openPack(page, duet, 'pair');
  await button(page, 'Settings').click();
  await page.getByLabel('Always').check();
  await page.keyboard.press('Escape');
  await button(page, 'Move right').click();
  await button(page, 'YOU2').click();
  await button(page, 'Move YOU2 right').click();
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(460, 300);
  await page.mouse.up();
  await press(page, 'ArrowRight');
  await expectStored(page, 'attempts', "RR'R'R");
});

test('a right stick and a second gamepad steer YOU2', async ({ page }) => {
  const pad = await mockGamepad(page);
  await openFrozen(page, 'pair');
  await pad.connect();
  await pad.lean(1, 0, 1, 0);
  await pad.lean(0, 0, 0, 0);
  await pad.leanSecondPad(0, -1);
  await pad.leanSecondPad(0, 0);
  await pad.tap('right');
  await expectStored(page, 'attempts', "RR'U'R");
});

test('a stick held as YOU2 comes into play is not pressed again', async ({ page }) => {
  const pad = await mockGamepad(page);
  await openFrozen(page, 'soon');
  await pad.connect();
  await pad.lean(0, 0);
  await pad.leanSecondPad(-1, 0);
  await page.clock.runFor(100);
  await expectStored(page, 'attempts', 'L');
});

test('the clock starts with a move, and stops for a pause, an undo, a dialog, the cursor and a hint', async ({
  page,
}) => {
  const pad = await mockGamepad(page);
  await openFrozen(page, 'clock');
  await pad.connect();
  const after = async (ticks, count) => {
    await page.clock.runFor(ticks * TICK_MS);
    await expect(moves(page)).toHaveText(String(count));
  };
  await after(3, 0);
  await press(page, 'ArrowRight', 'd', 'ArrowRight');
  await after(2, 3);
  await expectStored(page, 'attempts', "RR+R'W");
  await press(page, 'k');
  await after(2, 3);
  await button(page, 'Resume').click();
  await after(1, 4);
  await press(page, 'z');
  await after(2, 3);
  await pad.tap('RT');
  await after(1, 4);
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await after(2, 4);
  await press(page, 'Escape', 'Space', 'c');
  await after(2, 5);
  await press(page, 'c', 'Space', 'h');
  await after(2, 6);
});

test('under reduced motion the clock waits to be started', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openFrozen(page, 'clock');
  await press(page, 'd', 'ArrowRight');
  await page.clock.runFor(3 * TICK_MS);
  await expectStored(page, 'attempts', "R+R'");
});

test('3D is explained to the eye and the ear', async ({ page }) => {
  await openPack(page, duet, 'view');
  await expect(page.locator('.coach')).toContainText('steps ahead');
  await expect(page.getByTestId('announcer')).toContainText('steps ahead');
});

test('a stored pack waits for the rarer words before its first board', async ({ page }) => {
  await page.goto('./');
  await chooseFile(page.getByRole('button', { name: 'Add a pack' }), 'duet.cjs', duet);
  await page.getByRole('heading', { name: 'Duet' }).first().waitFor();
  await openProof(page, 'duet', 'clock');
  let allow;
  const isAllowed = new Promise((resolve) => (allow = resolve));
  await page.route(/late-words/, (route) => isAllowed.then(() => route.continue()));
  const asked = page.waitForRequest(/late-words/);
  await page.reload();
  await asked;
  await expect(page.getByTestId('board')).toHaveCount(0);
  allow(true);
  await button(page, 'Pause').click();
  await press(page, 'Space');
  await expect(moves(page)).toHaveText('1');
});

test('a playtest stores a win with both sets as the solution', async ({ page }) => {
  await openFile(page, duet);
  await press(page, 'p');
  await button(page, 'YOU2').waitFor();
  await press(page, 'ArrowRight', 's', 'd', 'd', 'Enter');
  expect(await sourceOf(page)).toContain("RD'R'R'");
});

test('an exported page has the second set and the clock', async ({ page }) => {
  const { url } = await openPack(page, duet, 'pair');
  await page.goto(`${url}#/play/duet`);
  const file = await download(page, page.getByRole('button', { name: 'Export as a page' }));
  await page.goto(`${pathToFileURL(file).href}#/play/duet/clock`);
  await button(page, 'Pause').click();
  await press(page, 'd', 'ArrowRight', 'd', 'd', 's', 'Space');
  await expect(page.getByRole('status').first()).toContainText('Won in 3 moves');
});
