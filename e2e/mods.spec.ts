import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { garden, packWith } from './support/garden.ts';
import {
  chooseFile,
  dropFiles,
  expect,
  openProof,
  pressMoves,
  readBundledPack,
  readPack,
  servePack,
  test,
} from './support/index.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function add(page: Page, content: string | Uint8Array, name = 'mod.cjs') {
  await page.goto('./#/');
  await chooseFile(button(page, 'Add a pack'), name, content);
}

async function winHop(page: Page) {
  await link(page, 'Hop').click();
  await pressMoves(page, 'R');
  await expect(page.getByText('Proved!')).toBeVisible();
}

/** Asks the browser itself which workers are alive. */
async function expectNoWorkers(page: Page) {
  const browser = await page.context().newCDPSession(page);
  const workers = async () =>
    (await browser.send('Target.getTargets', { filter: [{ type: 'worker' }] })).targetInfos;
  await expect.poll(workers).toEqual([]);
}

async function onDisk(name: string, content: string) {
  const { outputDir } = test.info();
  await mkdir(outputDir, { recursive: true });
  await writeFile(join(outputDir, name), content);
  return join(outputDir, name);
}

test('the reader and its sandbox are fetched only for a file, and not to play it later', async ({ page }) => {
  let fetched: string[] = [];
  page.context().on('request', (request) => {
    fetched.push(...(/reader\.worker|\.wasm$/.exec(request.url()) ?? []));
  });
  await page.goto('./', { waitUntil: 'networkidle' });
  expect(fetched).toEqual([]);
  await add(page, garden());
  await expect(heading(page)).toHaveText('The Garden');
  expect(fetched).toContain('reader.worker');
  await expectNoWorkers(page);
  fetched = [];
  await page.reload();
  await winHop(page);
  expect(fetched).toEqual([]);
});

test('a pack is exported byte for byte, and its removal can be undone', async ({ page }) => {
  const source = `\uFEFF// Grüße\r\n${garden().replaceAll('\n', '\r\n')}`;
  await add(page, source, 'My garden.cjs');
  await winHop(page);
  await link(page, 'All proofs').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export the file').click(),
  ]);
  expect(download.suggestedFilename()).toBe('My garden.cjs');
  expect(await readFile(await download.path())).toEqual(Buffer.from(source));

  await button(page, 'Remove').click();
  await expect(page.getByText('“The Garden” was removed.')).toBeVisible();
  await expect(link(page, /^The Garden/)).toBeHidden();
  await button(page, 'Undo').click();
  await link(page, /^The Garden/).click();
  await expect(page.getByText('1 of 3 solved')).toBeVisible();

  await button(page, 'Remove').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.goto('./#/play/garden');
  await page.reload();
  await expect(heading(page)).toHaveText('No such pack');
});

test('a pack is replaced only after a question or by Update, and keeps its wins', async ({ page }) => {
  await add(page, garden());
  await winHop(page);
  await add(page, garden({ title: 'Amble' }));
  await page.getByRole('dialog', { name: 'Replace this pack?' }).getByText('Cancel').click();
  await link(page, /^The Garden/).click();
  await expect(link(page, 'Stroll')).toBeVisible();

  await add(page, garden({ title: 'Amble' }));
  await button(page, 'Replace').click();
  await expect(link(page, 'Amble')).toBeVisible();
  await expect(page.getByText('1 of 3 solved')).toBeVisible();

  await chooseFile(button(page, 'Update'), 'mod.cjs', 'module.exports = {');
  await expect(page.getByRole('alert')).toContainText('mod.cjs was not added');
  await chooseFile(button(page, 'Update'), 'mod.cjs', garden({ title: 'Saunter' }));
  await expect(link(page, 'Saunter')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.getByText('was updated').waitFor();
  await button(page, 'Undo').click();
  await expect(link(page, 'Amble')).toBeVisible();
});

test('a friend’s pack with the same id is kept beside the first or replaces it, and is never solved by it', async ({
  page,
}) => {
  const friend = (title: string) =>
    garden({ title })
      .replace('The Garden', 'The Yard')
      .replaceAll('miau ', 'rock ')
      .replaceAll('MIAU', 'ROCK');
  await add(page, garden());
  await winHop(page);
  await add(page, friend('Amble'));
  await button(page, 'Replace').click();
  await expect(heading(page)).toHaveText('The Yard');
  await expect(page.getByText('0 of 3 solved')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText('1 of 3 solved')).toBeVisible();

  await add(page, friend('Amble'));
  await button(page, 'Keep both').click();
  await expect(page).toHaveURL(/#\/play\/garden\.2$/);
  await page.reload();
  await expect(page.getByText('0 of 3 solved')).toBeVisible();
  await chooseFile(button(page, 'Update'), 'mod.cjs', friend('Saunter'));
  await expect(link(page, 'Saunter')).toBeVisible();
  await page.goto('./#/');
  await expect(link(page, /^The Garden/)).toContainText('1 of 3 solved');
  await expect(link(page, /^The Yard/)).toContainText('0 of 3 solved');
});

test('a pack with a bundled id takes neither its address nor its progress', async ({ page }) => {
  const core = await readBundledPack('core');
  const [first] = core.proofs;
  await openProof(page, 'core', first.id);
  await pressMoves(page, first.solution!);
  await add(page, garden({ id: 'core', proofId: first.id }));
  await button(page, 'Keep both').click();
  await expect(page).toHaveURL(/#\/play\/core\.added$/);
  await expect(page.getByText('0 of 3 solved')).toBeVisible();
  await link(page, 'Stroll').click();
  await pressMoves(page, 'RRR');
  await expect(page.getByText('Proved!')).toBeVisible();
  await page.goto('./#/list/core');
  await expect(link(page, first.title).first()).toContainText(`Solved in ${first.solution!.length} moves`);
  await expect(button(page, 'Export as a page')).toBeVisible();
  await expect(button(page, 'Remove')).toBeHidden();
});

test('files dropped during play, a Keke set among them, leave the attempt alone', async ({ page }) => {
  const levels = [{ id: 1, name: 'Burrow', ascii: '_____\n_B12_\n_F13_\n_bf._\n_____' }];
  const files = [await onDisk('Warren.json', JSON.stringify({ levels })), await onDisk('a.cjs', garden())];
  const [first] = (await readBundledPack('core')).proofs;
  await openProof(page, 'core', first.id);
  await pressMoves(page, first.solution!.slice(0, 1));
  await dropFiles(page, ...files);
  await expect(page.getByText('“The Garden” was added')).toBeVisible();
  await expect(page.getByText('Drop to add')).toBeHidden();
  await expect(page.getByTestId('moves')).toHaveText('1');
  await page.goto('./#/play/warren');
  await link(page, 'Burrow').click();
  await pressMoves(page, 'R');
  await expect(page.getByText('The end of Warren')).toBeVisible();
});

test('an emoji that no bundled pack has is drawn from bundled art', async ({ page }) => {
  await page.addInitScript(() => {
    const drawn = new Set<string>();
    Object.assign(window, { drawn });
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      for (const method of ['drawImage', 'fillText']) {
        const draw = Reflect.get(prototype, method);
        Reflect.set(prototype, method, function (this: unknown, ...args: [HTMLImageElement | string]) {
          drawn.add(typeof args[0] === 'string' ? args[0] : decodeURIComponent(args[0].src));
          draw.apply(this, args);
        });
      }
    }
  });
  const drawn = () => page.evaluate(() => [...Reflect.get(window, 'drawn')]);
  const glyph = '🧑🏽‍🚀';
  const art = page.waitForResponse(/emoji\/.*\.json$/);
  await add(page, `${packWith('PILOT IS YOU pilot')} module.exports.palette = { PILOT: '${glyph}' };`);
  const svg = (await (await art).json())[glyph];
  await expect.poll(drawn).toContain(`data:image/svg+xml,${svg}`);
  expect(await drawn()).not.toContain(glyph);
});

test('problems read as in the terminal, for an added pack and a live one', async ({ page }) => {
  const source = garden().replace('FLAG IS WIN\n', 'FLAG IS WNI\n').replace("id: 'last'", "id: 'hop'");
  const { problems } = await readPack(await onDisk('mod.cjs', source)).catch((error) => error);
  expect(problems).toHaveLength(2);
  const expectProblems = async () => {
    const items = page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
    await expect(items).toHaveCount(2);
    for (const [index, { line, column, message, excerpt }] of problems.entries()) {
      await expect(items.nth(index)).toContainText(`mod.cjs:${line}:${column}: error: ${message}`);
      await expect(items.nth(index)).toContainText(excerpt);
    }
    await expect(items.first().getByRole('mark')).toHaveText('WNI');
  };
  await add(page, source);
  await expectProblems();
  await expect(link(page, /^The Garden/)).toBeHidden();
  await page.goto((await servePack(page, source)).url);
  await expectProblems();
});

test('a pack with a warning plays, and shows it', async ({ page }) => {
  const source = packWith('MIAU IS WIN miau');
  await add(page, source);
  await expect(heading(page)).toHaveText('Rows');
  await expect(page.getByRole('alert')).toContainText(/mod\.cjs:1:\d+: warning: .*YOU/);
  await page.goto((await servePack(page, source)).url);
  await expect(page.getByRole('alert')).toContainText(/mod\.cjs:1:\d+: warning: .*YOU/);
});

test('a file past a limit is stopped with its cause, and the game goes on', async ({ page }) => {
  for (const [name, content, cause] of [
    ['loop.cjs', 'for (;;);', /ran for too long/],
    ['slow.cjs', 'for (;;) Array(2 ** 32 - 1).includes(1);', /ran for too long/],
    ['hog.cjs', 'const all = []; for (;;) all.push(new Uint8Array(1e6));', /MB of memory/],
    ['calls.cjs', 'const again = () => again() + 1; again();', /too deeply/],
    ['deep.cjs', `module.exports = ${'['.repeat(1e5)}${']'.repeat(1e5)};`, /too deeply/],
    ['deep.json', `{"proofs":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, /deep\.json:1:\d+: error/],
    ['large.cjs', Buffer.alloc(17 * 2 ** 20, ' '), /larger than 16 MB/],
    ['wide.cjs', Buffer.from(`\uFEFF${garden()}`, 'utf16le'), /not UTF-8/],
    ['nosy.cjs', 'fetch("./"); indexedDB.deleteDatabase("miau-saves");', /fetch is not defined/],
  ] as const) {
    await add(page, content, name);
    await expect(page.getByRole('alert')).toContainText(cause);
    await page.getByRole('alert').getByLabel('Dismiss').click();
  }
  await expectNoWorkers(page);
  await add(page, garden());
  await winHop(page);
});

test('titles, hints, file names and excerpts stay text', async ({ page }) => {
  const text = '<img src=x onerror=alert(1)>';
  const proof = {
    id: 'it',
    title: text,
    chapter: text,
    intro: text,
    hints: [text],
    board: 'MIAU IS YOU miau',
  };
  const pack = { id: 'markup', title: text, author: text, description: text, proofs: [proof] };
  await add(page, JSON.stringify(pack), 'markup.json');
  await expect(heading(page)).toHaveText(text);
  await link(page, text).click();
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(text);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await add(page, `throw new Error('${text}');`, `${text}.cjs`);
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(`error: ${text}`);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('constructor is an id like any other, and __proto__ does no harm', async ({ page }) => {
  const source = garden({ id: 'constructor', proofId: 'constructor' });
  await add(page, `${source} module.exports.palette = { constructor: '🐟' };`);
  await link(page, 'Stroll').click();
  await pressMoves(page, 'RRR');
  await link(page, 'All proofs').click();
  await expect(page.getByText('1 of 3 solved')).toBeVisible();

  await add(page, '{"id":"__proto__","__proto__":{"title":"x"},"palette":{"__proto__":"🐟"}}', 'keys.json');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('__proto__');
  await page.goto('./#/play/__proto__/constructor');
  await expect(heading(page)).toHaveText('No such pack');
  expect(await page.evaluate(() => 'title' in {})).toBe(false);
});

test('the content policy stops inline script, and a breach would fail any test', async ({ page, faults }) => {
  await page.goto('./');
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|\*|https?:/);
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
  });
  await expect.poll(() => faults).toEqual([expect.stringContaining('script-src')]);
  await expect(page).toHaveTitle('MIAU');
  faults.length = 0;
});
