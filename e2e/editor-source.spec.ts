import type { Locator, Page } from '@playwright/test';
import { sourceOf } from './support/editor.ts';
import { chooseFile, expect, test } from './support/index.ts';

const proof = (id: string): string => `    // About ${id}.
    {
      id: '${id}',
      title: 'Proof ${id}',
      board: \`
        MIAU  IS    YOU
        FLAG  IS    WIN
        miau  .     🚩
      \`,
    },
`;
const IDS = 'abcdefghijkl'.split('');
const PACK = `module.exports = {\n  id: 'notes',\n  title: 'Notes',\n  proofs: [\n${IDS.map(proof).join('')}  ],\n};\n`;
const FILE = `\uFEFF${PACK.replaceAll('\n', '\r\n')}`;

async function showPanel(page: Page, name: string): Promise<void> {
  await page.getByRole('navigation', { name: 'Panels' }).getByRole('button', { name }).click();
}

async function openSource(page: Page, file = FILE): Promise<Locator> {
  await page.goto('#/edit');
  await chooseFile(page.getByRole('button', { name: 'Open a file' }), 'notes.cjs', file);
  await showPanel(page, 'Source');
  const pane = page.getByRole('textbox', { name: 'Source' });
  await expect(pane).toContainText('About a.');
  return pane;
}

async function goToEndOf(pane: Locator, line: string): Promise<void> {
  await pane.locator('.cm-line', { hasText: line }).first().click();
  await pane.press('End');
}

test('the file keeps its bytes, but for what is typed', async ({ page }) => {
  const pane = await openSource(page);
  expect(await sourceOf(page)).toBe(FILE);

  await goToEndOf(pane, 'About a.');
  await page.keyboard.type(' Stop\n// here.');
  expect(await sourceOf(page)).toBe(FILE.replace('About a.', 'About a. Stop\r\n    // here.'));
});

test('a mistake is underlined over the last good board, and undo mends it', async ({ page }) => {
  const pane = await openSource(page);
  await goToEndOf(pane, 'FLAG');
  await page.keyboard.type('Q');
  await expect(pane.locator('.cm-lintRange-error')).toHaveText('WINQ');
  await expect(page.getByRole('heading', { name: 'Proof a', level: 1 })).toBeVisible();

  await page.keyboard.press('ControlOrMeta+z');
  await expect(pane).not.toContainText('WINQ');
  await expect(pane.locator('.cm-lintRange-error')).toHaveCount(0);
  expect(await sourceOf(page)).toBe(FILE);
});

test('painting changes one cell of the text', async ({ page }) => {
  const pane = await openSource(page);
  await page.getByTestId('paint-board').click();
  await expect(pane).toContainText('FLAG  wall  WIN');
  expect(await sourceOf(page)).toBe(FILE.replace('FLAG  IS  ', 'FLAG  wall'));
});

test('typing over several lines breaches no policy', async ({ page }) => {
  const pane = await openSource(page);
  await goToEndOf(pane, 'About a.');
  for (let line = 0; line < 10; line++) await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.type('!');
  expect(await sourceOf(page)).toBe(FILE.replace(/About a\.[^]*About b\./, 'About a.!'));
});

test('a computed list of proofs is said to be so, with a plain copy on offer', async ({ page }) => {
  const pane = await openSource(page, PACK.replace('  ],\n};', '  ].slice(0, 2),\n};'));
  await showPanel(page, 'Pack');
  await page.getByRole('button', { name: /^(Add|New)( a)? proof/i }).click();
  await expect(page.getByText('The list of proofs is computed by code.').first()).toBeVisible();
  await showPanel(page, 'Source');
  await page.getByTestId('source').getByRole('button', { name: 'Make a plain copy' }).click();
  await expect(pane).not.toContainText('slice');
  await expect(pane).toContainText('Proof b');
});

test('typing reaches the pack, and Tab leaves the pane', async ({ page }) => {
  const pane = await openSource(page);
  await goToEndOf(pane, 'Proof a');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('pple');
  await expect(page.getByRole('heading', { name: 'Proof apple', level: 1 })).toBeVisible();
  await expect(pane).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(pane).not.toBeFocused();
});

test('the pane shows the chosen proof, in the colours of each theme', async ({ page }) => {
  const pane = await openSource(page);
  await showPanel(page, 'Pack');
  await page.getByText('Proof h', { exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Proof h');
  await showPanel(page, 'Source');
  await expect(pane.getByText("'Proof h'")).toBeInViewport();
  await expect(pane).toHaveCSS('color', 'rgb(246, 236, 220)');
  await page.locator('html').evaluate((root) => root.setAttribute('data-theme', 'light'));
  await expect(pane).toHaveCSS('color', 'rgb(53, 39, 30)');
});
