import { garden } from './support/garden.ts';
import { expect, openPack, openProof, pressMoves, readBundledPack, test } from './support/index.ts';

const KEY = 'mod/garden/stroll';

/** Reads the stored win, after replacing it if a record is given. */
function storedWin(page, record?) {
  return page.evaluate(
    async ([key, record]) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('miau'));
      const store = database.transaction('wins', 'readwrite').objectStore('wins');
      if (record) store.put(record, key);
      return result(store.get(key));
    },
    [KEY, record],
  );
}

test('the best win is remembered after a reload', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'RLRRR X RRR X RLRRR');
  await expect(page.getByRole('status')).toContainText('Won in 5 moves. Your best is 3.');
  await expect.poll(() => storedWin(page)).toMatchObject({ format: 1, moves: 'RRR' });
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Stroll' })).toContainText('Solved in 3 moves');
  await expect(page.getByText('1 of 3 solved')).toBeVisible();
});

test('a record from a later release is not overwritten', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await storedWin(page, { format: 2 });
  await pressMoves(page, 'RRR');
  await expect(page.getByText('Proved!')).toBeVisible();
  expect(await storedWin(page)).toEqual({ format: 2 });
});

test('play goes on when storage is refused', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
    Object.defineProperties(window, { indexedDB: { get }, localStorage: { get } });
  });
  await openPack(page, garden(), 'stroll');
  await expect(page.getByRole('alert')).toContainText('Progress is not being saved');
  await pressMoves(page, 'RRR');
  await page.keyboard.press('Escape');
  await expect(page.getByText('1 of 3 solved')).toBeVisible();
});

test("a mod with a bundled pack's id keeps its own progress", async ({ page }) => {
  const [first] = (await readBundledPack('core')).proofs;
  const { url } = await openPack(page, garden({ id: 'core', proofId: first.id }), first.id);
  await pressMoves(page, 'RRR');
  await expect(page.getByText('Proved!')).toBeVisible();
  await openProof(page, 'core.bundled', first.id, url);
  await page.keyboard.press('Escape');
  await expect(page.getByText(/^0 of \d+ solved$/)).toBeVisible();
});

test('settings apply at once and are remembered', async ({ page }) => {
  const root = page.locator('html');
  await page.goto('./');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(root).toHaveAttribute('data-motion', 'reduced');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Light').check();
  await page.getByLabel('Full').check();
  await page.getByLabel('Heading marker').check();
  await expect(root).toHaveAttribute('data-theme', 'light');
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'light');
  await expect(root).toHaveAttribute('data-motion', 'full');
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByLabel('Heading marker')).toBeChecked();
});
