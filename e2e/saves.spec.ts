import { readFile } from 'node:fs/promises';
import { sample, sampleText } from '../src/save/testing/samples.ts';
import { garden } from './support/garden.ts';
import { expect, openPack, openProof, pressMoves, readBundledPack, test } from './support/index.ts';

const WINS = 'wins/mod/garden/stroll';
const ATTEMPT = 'attempts/mod/garden/stroll';

/** Reads every stored record, after writing those given behind the game's back. */
function stored(page, records = {}) {
  return page.evaluate(async (records) => {
    const result = (request): Promise<ReturnType<typeof JSON.parse>> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open('miau-saves');
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    const database = await result(opening);
    const store = database.transaction('records', 'readwrite').objectStore('records');
    for (const [key, record] of Object.entries(records)) store.put(record, key);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, records);
}

const expectStored = (page, records) => expect.poll(() => stored(page)).toMatchObject(records);
const wonBy = (moves) => ({ best: [{ moves }] });
const moveCount = (page) => page.getByTestId('moves');
const continueButton = (page) => page.getByRole('button', { name: 'Continue' });
const backupPanel = (page) => page.getByRole('region', { name: 'Backup' });

async function setAside(page) {
  const entries = Object.entries(await stored(page));
  return entries.filter(([key]) => key.startsWith('aside/')).map(([, aside]) => aside);
}

async function downloadBy(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

async function importBackup(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    backupPanel(page).getByRole('button', { name: 'Import' }).click(),
  ]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('the best win is remembered, and persistent storage is asked for', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset['persist'] = 'asked'));
  });
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'RLRRR X RRR X RLRRR');
  await expect(page.getByRole('status')).toContainText('Won in 5 moves. Your best is 3.');
  await expect(page.locator('body')).toHaveAttribute('data-persist', 'asked');
  await expect.poll(async () => Object.keys(await stored(page))).toEqual([WINS]);
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Stroll' })).toContainText('Solved in 3 moves');
  await expect(page.getByText('1 of 3 solved')).toBeVisible();
});

test('one key continues after a reset, even after stray moves', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'RLRLRR');
  await expect(continueButton(page)).toBeHidden();
  await pressMoves(page, 'X UD X U');
  await page.keyboard.press('Enter');
  await expect(moveCount(page)).toHaveText('6');
  await expect(continueButton(page)).toBeHidden();
  await pressMoves(page, 'Z RR');
  await expect(page.getByText('Won in 7 moves.')).toBeVisible();
});

test('a short new attempt leaves a long one, and either can be continued', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, `${'RL'.repeat(15)} X UDUD`);
  await expect(continueButton(page)).toBeHidden();
  await expectStored(page, { [ATTEMPT]: { moves: 'UDUD' } });
  await page.reload();
  await continueButton(page).click();
  await expect(moveCount(page)).toHaveText('30');
  await pressMoves(page, 'X UDUDU X');
  await page.getByRole('button', { name: 'Show the one of 5' }).click();
  await page.keyboard.press('Enter');
  await expect(moveCount(page)).toHaveText('5');
});

test('a win is stored though the connection was cut', async ({ page }) => {
  await openPack(page, garden(), 'hop');
  await page.evaluate(() => {
    // oxlint-disable-next-line typescript/unbound-method -- It is put back below.
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, args);
    };
  });
  await pressMoves(page, 'R');
  await expectStored(page, { 'wins/mod/garden/hop': wonBy('R') });
  await expect(page.getByRole('alert')).toBeHidden();
});

test.describe('in Firefox, which prompts for persistent storage', () => {
  test.use({ userAgent: 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0' });

  test('only a button in Settings asks for it', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Boolean((document.body.dataset['persist'] = 'asked'));
    });
    await openPack(page, garden(), 'hop');
    await pressMoves(page, 'R');
    await page.getByRole('button', { name: 'Settings' }).click();
    await expect(backupPanel(page)).toContainText('It will ask you');
    await expect(page.locator('body')).not.toHaveAttribute('data-persist');
    await page.getByRole('button', { name: 'Protect saves' }).click();
    await expect(backupPanel(page)).toContainText('keeps your saves');
  });
});

test('a page on another port says where the progress is', async ({ page, server }) => {
  await page.route(server.url, async (route) => {
    const response = await route.fetch();
    const meta = '<meta name="miau-usual-address" content="http://127.0.0.1:1234/">';
    await route.fulfill({ response, body: (await response.text()).replace('</head>', `${meta}</head>`) });
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('progress is at http://127.0.0.1:1234/');
});

test('after a closed tab the proof opens at its start, and one tap continues', async ({ page, context }) => {
  const { url } = await openPack(page, garden(), 'hop');
  const closing = await context.newPage();
  await openProof(closing, 'garden', 'stroll', url);
  await pressMoves(closing, 'RLRR');
  await expectStored(page, { [ATTEMPT]: { moves: 'RLRR' } });
  await closing.close();

  const reopened = await context.newPage();
  await openProof(reopened, 'garden', 'stroll', url);
  await expect(reopened.getByRole('status')).toContainText('after 4 moves');
  await expect(moveCount(reopened)).toHaveText('0');
  await continueButton(reopened).click();
  await pressMoves(reopened, 'R');
  await expect(reopened.getByText('Won in 5 moves.')).toBeVisible();
});

test("two tabs see each other's wins", async ({ page, context }) => {
  const { url } = await openPack(page, garden(), 'stroll');
  const other = await context.newPage();
  await openProof(other, 'garden', 'hop', url);
  await pressMoves(other, 'R');
  await pressMoves(page, 'RRR');
  for (const tab of [page, other]) {
    await tab.keyboard.press('Escape');
    await expect(tab.getByText('2 of 3 solved')).toBeVisible();
  }
});

test('a tab that has not heard of a better win does not overwrite it', async ({ page, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const { url } = await openPack(page, garden(), 'stroll');
  const other = await context.newPage();
  await openProof(other, 'garden', 'stroll', url);
  await pressMoves(other, 'RRR');
  await expectStored(other, { [WINS]: wonBy('RRR') });
  await pressMoves(page, 'RLRRR');
  await expect(page.getByRole('status')).toContainText('Your best is 3.');
  await expectStored(page, { [WINS]: wonBy('RRR') });
});

test('a win on a board that has changed is kept and marked', async ({ page }) => {
  const { save } = await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'RRR X RL');
  await page.keyboard.press('Escape');
  const card = page.getByRole('link', { name: 'Stroll' });
  await save(garden().replace('miau .  .   flag .', 'miau .  .   .  flag'));
  await expect(card).toContainText('Solved in 3 moves, before the board changed');
  await card.click();
  await expect(moveCount(page)).toHaveText('0');
  await expect(continueButton(page)).toBeHidden();
  await pressMoves(page, 'RRRR');
  await page.keyboard.press('Escape');
  await expect(card).toContainText(/Solved in 4 moves$/);
  await save(garden({ title: 'Stroll again' }));
  await expect(card).toContainText(/Solved in 3 moves$/);
});

for (const [reason, record, notice] of [
  ['damaged', { format: 1, best: 'RR?' }, 'A damaged save'],
  ['newer', { format: 3, medal: 'gold' }, 'from a newer version'],
] as const) {
  test(`a ${reason} record is set aside, whether met at the start or by a write`, async ({ page }) => {
    const hop = 'wins/mod/garden/hop';
    await openPack(page, garden(), 'stroll');
    await stored(page, { [hop]: record });
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(notice);
    await stored(page, { [WINS]: record });
    await pressMoves(page, 'RRR');
    await expectStored(page, { [WINS]: wonBy('RRR') });
    expect(await setAside(page)).toEqual([hop, WINS].map((key) => ({ format: 1, reason, key, record })));
  });
}

test('a record that an earlier release set aside as newer comes back', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  const record = sample('wins-1');
  await stored(page, { 'aside/it': { format: 1, reason: 'newer', key: WINS, record } });
  await page.reload();
  await expect.poll(() => stored(page)).toEqual({ [WINS]: record });
});

test('damaged settings are set aside before they are replaced', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() => localStorage.setItem('miau:settings', '{"format":1,"the'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('A damaged save');
  expect(await setAside(page)).toMatchObject([{ key: 'settings', record: '{"format":1,"the' }]);
});

test('play goes on when storage is refused, and a backup still holds the win', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
    Object.defineProperties(window, { indexedDB: { get }, localStorage: { get } });
  });
  await openPack(page, garden(), 'stroll');
  await expect(page.getByRole('alert')).toContainText('refuses to store');
  await pressMoves(page, 'RRR');
  await page.keyboard.press('Escape');
  await expect(page.getByText('1 of 3 solved')).toBeVisible();
  await page.getByRole('button', { name: 'Settings' }).click();
  expect(JSON.parse((await downloadBy(page, 'Save backup')).text).records[WINS]).toMatchObject(wonBy('RRR'));
});

test('play goes on when storage is full, and the win is stored once there is room', async ({ page }) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- It is called on each store below.
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!sessionStorage.getItem('room')) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'RRR');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await stored(page)).toEqual({});
  await page.evaluate(() => sessionStorage.setItem('room', 'yes'));
  await page.keyboard.press('Enter');
  await pressMoves(page, 'R');
  await expectStored(page, { [WINS]: wonBy('RRR'), 'wins/mod/garden/hop': wonBy('R') });
  await expect(page.getByRole('alert')).toBeHidden();
});

test('backup, wipe with the tab open, and restore', async ({ page, context }) => {
  const { url } = await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'RRR X RL');
  await page.getByRole('button', { name: 'Settings' }).click();
  await importBackup(page, sampleText('backup-1'));
  await expect(backupPanel(page)).toContainText(
    'Imported 1 win, 1 attempt, 1 pack, 1 record to set aside and settings.',
  );
  const before = await stored(page);
  expect(before).toMatchObject({ [WINS]: wonBy('RRR'), [ATTEMPT]: { moves: 'RL' } });
  const backup = await downloadBy(page, 'Save backup');
  expect(backup.name).toMatch(/^miau-backup-\d{4}-\d\d-\d\d\.json$/);

  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.clearDataForOrigin', { origin: new URL(url).origin, storageTypes: 'all' });
  expect(await stored(page)).toEqual({});

  await importBackup(page, backup.text);
  await expect(backupPanel(page)).toContainText(/Imported 2 wins, 2 attempts, 1 pack, .* and settings/);
  expect(await stored(page)).toEqual(before);
  await importBackup(page, backup.text);
  await expect(backupPanel(page)).toContainText('already here');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(continueButton(page)).toBeVisible();
  await page.goto(`${url}#/play/pond`);
  await expect(page.getByRole('link', { name: 'Bank' })).toContainText('Solved in 2 moves');
});

test('another version of an installed pack is set aside, to be downloaded, used or deleted', async ({
  page,
}) => {
  const theirs = sample('packs-1');
  const ours = { ...theirs, source: `${theirs.source}// edited` };
  await openPack(page, garden(), 'stroll');
  await stored(page, { 'packs/pond': ours });
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  await importBackup(page, sampleText('backup-1'));
  await page.getByText('Set aside (2)').click();
  expect(await downloadBy(page, 'Download: The pack “The Pond”')).toEqual({
    name: theirs.file,
    text: theirs.source,
  });
  await expectStored(page, { 'packs/pond': ours });

  await page.getByRole('button', { name: 'Use: The pack' }).click();
  await page.getByRole('button', { name: 'Replace' }).click();
  await expectStored(page, { 'packs/pond': { source: theirs.source } });
  await page.getByRole('button', { name: 'Delete: Wins of “reeds” in The Pond' }).click();
  await expect.poll(() => setAside(page)).toEqual([]);
  await backupPanel(page).getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('Set aside (1)')).toBeVisible();
});

test('using the last set-aside record says so, and offers its attempt', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'RLRL');
  await expectStored(page, { [ATTEMPT]: { moves: 'RLRL' } });
  const { board } = (await stored(page))[ATTEMPT];
  const records = { [ATTEMPT]: { format: 1, board, moves: 'UD', time: 1 } };
  await page.getByRole('button', { name: 'Settings' }).click();
  await importBackup(page, JSON.stringify({ type: 'miau-backup', format: 1, records }));
  await page.getByText('Set aside (1)').click();
  await page.getByRole('button', { name: 'Use: An attempt of 2 moves' }).click();
  await expect(page.getByText('Now in use')).toBeVisible();
  await expectStored(page, { [ATTEMPT]: { moves: 'UD' } });
  await page.reload();
  await expect(page.getByRole('button', { name: 'Show the one of 2' })).toBeVisible();
});

test('a bad or newer backup is refused with its cause', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Settings' }).click();
  for (const [text, cause] of [
    [sampleText('backup-1').slice(0, -40), 'cut off'],
    [JSON.stringify({ ...sample('backup-1'), format: 2 }), 'newer version'],
    [garden(), 'not a MIAU backup'],
  ]) {
    await importBackup(page, text);
    await expect(backupPanel(page).getByRole('status')).toContainText(cause);
  }
  expect(await stored(page)).toEqual({});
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

test('a win is kept though the page reloads within the same task', async ({ page }) => {
  const { url } = await openPack(page, garden(), 'hop');
  await Promise.all([
    page.waitForEvent('load'),
    page.evaluate(() => {
      // No transaction gets further than this one, which never ends.
      const opening = indexedDB.open('miau-saves');
      opening.onsuccess = () => {
        const store = opening.result.transaction('records', 'readwrite').objectStore('records');
        const spin = () => (store.get('none').onsuccess = spin);
        spin();
        dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', code: 'ArrowRight' }));
        location.reload();
      };
    }),
  ]);
  await page.goto(`${url}#/play/garden`);
  await expect(page.getByText('1 of 3 solved')).toBeVisible();
  await expectStored(page, { 'wins/mod/garden/hop': wonBy('R') });
});
