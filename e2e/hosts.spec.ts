import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { dist } from '../scripts/dist.ts';
import { field, openFile, solver } from './support/editor.ts';
import { garden } from './support/garden.ts';
import {
  chooseFile,
  expect,
  openPack,
  openProof,
  pressMoves,
  readBundledPack,
  test,
} from './support/index.ts';
import { LEFT_OUT } from './support/static-host.ts';
import { translate } from './support/translate.ts';

const [first, second] = (await readBundledPack('core')).proofs;
const moves = (page) => page.getByTestId('moves');
const title = (page) => page.getByRole('heading', { level: 1 });
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the build has no file that GitHub Pages would leave out', () => {
  const files = readdirSync(join(dist, 'web'), { recursive: true, encoding: 'utf8' });
  expect(files).toContain('index.html');
  expect(files.filter((path) => LEFT_OUT.test(path.replaceAll('\\', '/')))).toEqual([]);
});

for (const [name, script, content] of [
  ['Glossary', /glossary.*\.js$/, 'Words gather here'],
  ['Settings', /settings-panel.*\.js$/, 'Theme'],
] as const) {
  test(`${name} that cannot be fetched says so, and offers to try again and then to reload`, async ({
    page,
  }) => {
    await page.route(script, (route) => route.abort());
    await page.goto('./');
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toContainText('could not be loaded');
    await button(page, 'Try again').click();
    await expect(button(page, 'Reload the page')).toBeVisible();
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(page.getByRole('dialog')).toContainText(content);
  });
}

test('while every request fails a proof is won, each screen says what is wrong, and a retry works', async ({
  page,
  server,
}) => {
  const entry = readFileSync(join(dist, 'web', 'index.html'), 'utf8');
  const isLate = ({ href, pathname }) =>
    href.startsWith(`${server.url}assets/`) && !entry.includes(pathname.slice(1));
  await page.route(isLate, (route) => route.fulfill({ status: 404 }));
  await openProof(page, 'core', first.id);
  await pressMoves(page, first.solution!);
  await page.getByRole('link', { name: 'To the map' }).last().click();
  await button(page, 'Try again').click();
  await expect(button(page, 'Reload the page')).toBeVisible();
  await page.getByRole('link', { name: 'All packs' }).click();
  await expect(page.getByText(/^1 of \d+ proofs in all$/)).toBeVisible();
  await page.locator('a[href="#/edit"]').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.goto(`./#/play/core/${second.id}`);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(title(page)).toHaveText(second.title);
  await pressMoves(page, 'R');
  await expect(moves(page)).toHaveText('1');
  await page.goto('./#/edit');
  await expect(title(page)).toHaveText('Editor');
});

test('each part of the editor that does not come can be tried again', async ({ page, context }) => {
  const failsOnce = async (files, ask, words, part = page.locator('body')) => {
    await context.route(files, (route) => route.abort());
    await ask();
    await expect(part).toContainText(words);
    await context.unroute(files);
    await button(part, 'Try again').click();
    await expect(part).not.toContainText(words);
  };
  await failsOnce(
    /reader\.worker/,
    () => openFile(page, garden()),
    'could not be checked',
    page.locator('.editor-status'),
  );
  await expect(solver(page)).toContainText('Solvable');
  await failsOnce(
    /source-panel/,
    async () => {
      await page.reload();
      await button(page, 'Source').click();
    },
    'could not be loaded',
  );
  await expect(field(page, 'Source')).toBeVisible();
  await failsOnce(/solver.*worker/, () => page.reload(), 'The solver could not run');
  await expect(solver(page)).toContainText('Solvable');
  await failsOnce(
    /compact.*json/,
    () => page.getByRole('button', { name: /noun/ }).click(),
    'The list could not',
  );
  await expect(page.getByRole('radiogroup', { name: 'Emoji' }).getByRole('radio').first()).toBeAttached();
});

test('the page says so if its own script does not come', async ({ page }) => {
  await page.route(/\.(js|css)$/, (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('check your connection and reload')).toBeVisible();
});

test('a page is exported though some artwork is out of reach, and the player is told', async ({ page }) => {
  await page.route('**/emoji/**', (route) => route.abort());
  await page.goto('./');
  const source = garden().replace('proofs:', "palette: { FLAG: '🧑‍🚒' }, proofs:");
  await chooseFile(page.getByRole('button', { name: 'Add a pack' }), 'garden.cjs', source);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export as a page').click(),
  ]);
  await expect(page.getByRole('alert')).toContainText('It draws 🧑‍🚒 from');
  const file = test.info().outputPath('garden.html');
  await download.saveAs(file);
  expect(readFileSync(file, 'utf8')).toContain('"art":{"🐈":');
  await openProof(page, 'garden', 'hop', `file://${file}`);
  await pressMoves(page, 'R');
  await expect(page.getByText('Proved!')).toBeVisible();
});

test('the editor’s dialog does not cover what a failed export says', async ({ page }) => {
  await openFile(page, garden());
  await button(page, 'Export').click();
  await expect(field(page, 'Link to this proof')).toBeVisible();
  await page.route('**/*', (route) => route.abort());
  await page.getByRole('button', { name: 'Export as a page' }).click();
  await expect(page.getByRole('alert')).toContainText('did not load');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('in a frame, a click on the board or a button takes the keyboard', async ({ page, server }) => {
  const frameTag = `<iframe width="1000" height="700" src="${server.url}#/play/core/${first.id}"></iframe>`;
  const portal = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(`<input>${frameTag}`),
  );
  await once(portal.listen(0, '127.0.0.1'), 'listening');
  page.once('close', () => portal.close());
  await page.goto(`http://127.0.0.1:${portal.address()!['port']}`);
  const frame = page.frameLocator('iframe');
  await expect(moves(frame)).toHaveText('0');
  for (const [target, count] of [
    [frame.getByTestId('board'), '2'],
    [button(frame, 'Undo'), '3'],
  ]) {
    await page.getByRole('textbox').click();
    await target.click();
    await pressMoves(page, 'LR');
    await expect(moves(frame)).toHaveText(count);
  }
});

for (const manner of ['font', 'text', 'in place'] as const) {
  test(`translated (${manner}), the counter and the hints keep up`, async ({ page }) => {
    const hints = "hints: ['Look right.', 'Walk there.'], intro:";
    await openPack(page, garden().replace('intro:', hints), 'stroll');
    await translate(page, manner);
    const counter = page.locator('.move-counter');
    await expect(counter).toHaveText('0 MOVES');
    for (const [move, text] of Object.entries({ R: '1 MOVE', L: '2 MOVES', Z: '1 MOVE' })) {
      await pressMoves(page, move);
      await expect(counter).toHaveText(text);
    }
    await page.keyboard.press('h');
    await expect(page.getByRole('main')).toContainText('LOOK RIGHT.');
    await page.keyboard.press('h');
    await expect(page.getByRole('main')).toContainText('WALK THERE.');
    await pressMoves(page, 'RR');
    await expect(page.getByRole('main')).toContainText('WON IN 3 MOVES.');
    await page.keyboard.press('Enter');
    await expect(title(page)).toHaveText('HOP');
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('audio is resumed within a tap, which is the only time that iOS allows', async ({ page }) => {
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        override resume() {
          document.documentElement.dataset['resumedIn'] = window.event?.type;
          return super.resume();
        }
      };
    });
    await openProof(page, 'core', first.id);
    await page.getByTestId('board').tap();
    await expect(page.locator('html')).toHaveAttribute('data-resumed-in', 'touchend');
  });
});
