import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { dist } from '../scripts/dist.ts';
import {
  chooseFile,
  expect,
  openProof,
  pressMoves,
  readBundledPack,
  readPack,
  test,
} from './support/index.ts';
import {
  button,
  download,
  downloadDraft,
  field,
  goTo,
  openFile,
  saved,
  solver,
  sourceOf,
} from './support/editor.ts';

const POND = `// A comment to keep.
module.exports = {
  id: 'pond',
  title: 'The Pond',
  proofs: [
    {
      id: 'bank',
      title: 'Bank',
      board: \`
        MIAU IS   YOU .    .
        FLAG IS   WIN .    .
        .    .    .   .    .
        miau .    .   flag .
        .    ROCK IS  .    PUSH
      \`,
      solution: 'R3',
    },
  ],
};
`;

async function erase(page: Page, x: number, y: number) {
  await goTo(page, x, y);
  await page.keyboard.press('Delete');
}

test('a pack of two proofs with a new noun is made from nothing, and passes miau check', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Make a pack' }).click();
  await page.getByRole('button', { name: 'New pack' }).click();
  await field(page, 'Pack title').fill('Ducks');
  await field(page, 'Pack id').fill('ducks');

  await button(page, 'Nouns').click();
  await page.getByRole('region', { name: 'Nouns' }).getByRole('button', { name: 'Add a noun' }).click();
  await page.getByLabel('Search emoji').fill('duck');
  await page.getByRole('radio', { name: 'duck', exact: true }).check();
  await page.getByRole('radio', { name: 'Left' }).check();
  await button(page, 'Add noun').click();

  await goTo(page, 0, 0);
  await page.keyboard.press('t');
  await field(page, 'Sentence').pressSequentially('duck is you');
  await page.keyboard.press('Enter');
  await expect(solver(page)).toContainText('Unsolvable');
  await page.getByRole('radio', { name: 'Pen', exact: true }).check();
  await page.getByLabel('Find a piece').fill('duck');
  await page.getByRole('radio', { name: 'duck', exact: true }).click();
  await goTo(page, 3, 3);
  await page.keyboard.press('Space');
  await expect(solver(page)).toContainText('Solvable in 4 moves');

  await page.keyboard.press('p');
  await expect(page.getByTestId('board')).toBeVisible();
  await pressMoves(page, 'RRRR');
  await page.getByRole('button', { name: 'Store as the solution' }).click();
  await expect(solver(page)).toContainText('The stored solution wins in 4 moves');

  await button(page, 'Pack').click();
  await button(page, 'Add a proof').click();
  await button(page, 'Proof').click();
  await field(page, 'Title').fill('A longer walk');
  await expect(solver(page)).toContainText('Solvable in 6 moves');
  await button(page, 'Details').click();
  await button(page, 'Store the solver’s solution').click();
  await saved(page);

  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A longer walk');
  const file = await downloadDraft(page);
  expect(file).toMatch(/ducks\.cjs$/);
  const check = [join(dist, 'node', 'cli.js'), 'check', file, '--json'];
  expect(JSON.parse((await promisify(execFile)(process.execPath, check)).stdout)).toMatchObject({
    proofs: [
      { solution: 'wins', moves: 4 },
      { solution: 'wins', moves: 6 },
    ],
    problems: [],
  });
  expect((await readPack(file)).palette['DUCK']).toMatchObject({ glyph: '🦆', faces: 'left' });
});

test('a file comes back byte for byte, untouched or with its edits undone', async ({ page }) => {
  const source = `\uFEFF${POND.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}// Étang 🐸  `;
  await openFile(page, source, 'my pond.cjs');
  await button(page, 'Source').click();
  await expect(field(page, 'Source')).toContainText('A comment to keep');
  await page.reload();
  const file = await downloadDraft(page);
  expect(file).toMatch(/my pond\.cjs$/);
  expect(await readFile(file)).toEqual(Buffer.from(source));

  await erase(page, 3, 3);
  await expect(solver(page)).toContainText('The stored solution does not win');
  await page.keyboard.press('Control+z');
  expect(await sourceOf(page)).toBe(source);
  await button(page, 'Redo').click();
  expect(await sourceOf(page)).not.toContain('flag');
});

test('a shortcut past a need has a replay', async ({ page }) => {
  await openFile(page, POND);
  await button(page, 'Proof').click();
  await field(page, 'Needs').fill('make rock is push');
  await page
    .getByRole('button', { name: 'Watch: Shortcut: a win in 3 moves does not make ROCK IS PUSH' })
    .click();
  await expect(page.getByRole('group', { name: 'Replay' })).toContainText('3 / 3');
  await page.keyboard.press('Escape');
  await expect(field(page, 'Needs')).toHaveValue('make ROCK IS PUSH');
});

test('a win is told by its sentences, and one press makes a need of one', async ({ page }) => {
  const board = ['MIAU IS YOU . .', 'FLAG IS . WIN miau', '. . flag . .'];
  const pack = { id: 'a', title: 'A', proofs: [{ id: 'a', title: 'A', board, solution: 'LDL' }] };
  await openFile(page, JSON.stringify(pack), 'a.json');
  await button(page, 'Details').click();
  const details = page.getByRole('dialog');
  await expect(details).toContainText('The idea, the stored solution’s, in 3 movesMakes FLAG IS WIN');
  await button(page, 'Add the need to make FLAG IS WIN').click();
  await expect(details).toContainText('Every win must make FLAG IS WIN');
  await expect(details).not.toContainText('Needs to consider');
});

test('a broken source and its last good board outlive a crash, and travel in a backup', async ({
  page,
  context,
  newProfile,
}) => {
  await openFile(page, POND);
  await button(page, 'Source').click();
  await field(page, 'Source').press('Control+End');
  await page.keyboard.type('oops oops');
  await expect(page.getByText('This is the last good board')).toBeVisible();
  await saved(page);
  const address = page.url();
  const tab = await context.newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  // A tab that has crashed sends no answer.
  tab.send('Page.crash').catch(() => {});
  await crashed;

  const again = await context.newPage();
  await again.goto(address);
  await expect(again.getByText('This is the last good board')).toBeVisible();
  await again.getByRole('link', { name: 'All drafts' }).click();
  await button(again, 'Settings').click();
  const backup = await readFile(await download(again, button(again, 'Save backup')));

  const other = await newProfile();
  await other.goto(again.url());
  await button(other, 'Settings').click();
  await chooseFile(button(other, 'Import'), 'backup.json', backup);
  await expect(other.getByText('Imported 1 draft.')).toBeVisible();
  await other.keyboard.press('Escape');
  await other.getByRole('link', { name: 'The Pond' }).click();
  expect(await sourceOf(other)).toBe(`${POND}oops oops`);
});

test('two tabs follow each other', async ({ page, context }) => {
  await openFile(page, POND);
  const second = await context.newPage();
  await second.goto(page.url());
  await field(second, 'Author').fill('Second');
  await expect(field(page, 'Author')).toHaveValue('Second');
  await field(page, 'Description').fill('First');
  await expect(field(second, 'Description')).toHaveValue('First');
  expect(await sourceOf(second)).toMatch(/Second[^]*First/);
});

test('a tab that has missed another’s edit keeps it as a draft of its own', async ({ page, context }) => {
  // As a tab that the browser had put to sleep.
  await page.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  await openFile(page, POND);
  await expect(field(page, 'Pack title')).toHaveValue('The Pond');
  const second = await context.newPage();
  await second.goto(page.url());
  await field(second, 'Pack title').fill('Second');
  await saved(second);
  await field(page, 'Pack title').fill('First');
  await expect(page.getByText('Its version is now a draft of its own')).toBeVisible();
  await second.getByRole('link', { name: 'All drafts' }).click();
  await expect(second.getByRole('list', { name: 'Drafts' }).getByRole('heading')).toHaveText([
    'First',
    'Second',
  ]);
});

test('a won playtest of a copy leaves the draft and play’s progress as they were', async ({ page }) => {
  const [proof] = (await readBundledPack('core')).proofs;
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openProof(page, 'core', proof.id);
  expect(fetched.join()).not.toMatch(/editor|draft|start-/);
  await button(page, 'Edit a copy').click();
  const before = await sourceOf(page);
  await field(page, 'Pack title').press('Control+Enter');
  await expect(page.getByTestId('board')).toBeVisible();
  await pressMoves(page, proof.solution!);
  await expect(page.getByText('Proved!')).toBeVisible();
  await page.keyboard.press('p');
  expect(await sourceOf(page)).toBe(before);

  await page.getByRole('link', { name: 'All drafts' }).click();
  await button(page, 'Settings').click();
  const { records } = JSON.parse(await readFile(await download(page, button(page, 'Save backup')), 'utf8'));
  expect(Object.keys(records).map((key) => key.split('/')[0])).toEqual(['drafts', 'settings']);
});

test('a computed board offers a plain copy, which can be linked to, exported and installed', async ({
  page,
  newProfile,
}) => {
  await openFile(page, POND.replace('miau .    .   flag .', "miau ${'. '.repeat(2)} flag ."));
  await button(page, 'Make a plain copy').click();
  await expect(page.getByText('Code computes this board')).toBeHidden();

  await button(page, 'Export').click();
  const friend = await newProfile();
  await friend.goto(await field(page, 'Link to this proof').inputValue());
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Bank');
  const exported = await readFile(
    await download(page, page.getByRole('button', { name: 'Export as a page' })),
    'utf8',
  );
  expect(exported).toContain('The Pond');
  expect(exported).not.toMatch(/Playtest|Edit a copy/);

  await button(page, 'Export').click();
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page.getByText('was added to your packs')).toBeVisible();
  await page.goto('./#/play/pond');
  await button(page, 'Edit a copy').click();
  expect(await sourceOf(page)).toMatch(/^\/\/ A comment to keep[^]*miau[ .]+flag/);
});

test('no button lies off a phone’s screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openFile(page, POND);
  await expect(solver(page)).toContainText('Solvable');
  for (const tab of ['Board', 'Proof', 'Pack', 'Source']) {
    await button(page, tab).click();
    for (const each of await page.getByRole('button').all()) {
      // A long form scrolls down, but nothing may need scrolling sideways.
      const { x, width } = (await each.boundingBox())!;
      expect(x).toBeGreaterThanOrEqual(0);
      expect(x + width).toBeLessThanOrEqual(390);
      await each.scrollIntoViewIfNeeded();
      await expect(each).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('a playtest leaves P to play when the player has given it an action', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('miau:settings', JSON.stringify({ format: 1, keys: { undo: 'p' } })),
  );
  await openFile(page, POND);
  await page.keyboard.press('p');
  await expect(page.getByRole('button', { name: 'Back to editing' })).toContainText('Esc');
  await pressMoves(page, 'RR');
  await page.keyboard.press('p');
  await expect(page.getByTestId('moves')).toHaveText('1');
});
