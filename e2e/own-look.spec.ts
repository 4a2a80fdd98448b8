import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { dist } from '../scripts/dist.ts';
import { HERON } from '../src/pack/testing/images.ts';
import { sessionOf } from '../src/play/testing/play.ts';
import { writeLink } from '../src/save/link.ts';
import { buildScene } from '../src/scene/scene.ts';
import { BoardPixels } from './board-pixels.ts';
import { chooseFile, expect, openPack, pressMoves, readPack, test } from './support/index.ts';

const BOARD = 'HERON IS YOU . .\n. . heron . .';
const PACK = {
  id: 'moor',
  title: 'On the Moor',
  version: '1.2',
  license: 'CC-BY-4.0',
  lang: 'he',
  labels: { IS: 'היא', YOU: 'את' },
  palette: { HERON: { image: HERON, faces: 'right', label: 'אנפה' } },
  proofs: [{ id: 'one', title: 'One', board: BOARD }],
};
const SOURCE = `module.exports = ${JSON.stringify(PACK)};`;
const scene = buildScene(sessionOf(BOARD, PACK.palette));
const LETTERS = { '255,0,0,255': 'r', '0,255,0,255': 'g', '0,0,255,255': 'b' };

test.use({ reducedMotion: 'reduce' });

async function miau(command: string, pack: object, ...args: string[]): Promise<string> {
  const file = test.info().outputPath('moor.json');
  await writeFile(file, JSON.stringify(pack));
  return (await promisify(execFile)(process.execPath, [join(dist, 'node/cli.js'), command, file, ...args]))
    .stderr;
}

/** Each pixel across the top of the heron, in this column. A blend of the image's colours is a question mark. */
async function stripe(page: Page, x: number): Promise<string> {
  const pixels = await BoardPixels.read(page, scene);
  const { left, top, size } = pixels.glyphBox({ x, y: 1 });
  return Array.from(
    { length: size },
    (_, at) => LETTERS[pixels.at(left + at, top + (size >> 3)).join()] ?? '?',
  ).join('');
}

async function expectOwnLook(page: Page): Promise<void> {
  await expect.poll(() => stripe(page, 2)).toMatch(/^r+g+b+$/);
  const native = await stripe(page, 2);
  await pressMoves(page, 'L');
  await expect.poll(() => stripe(page, 1)).toBe(Array.from(native).reverse().join(''));
  const words = page.getByRole('list', { name: 'Rules' }).locator('[lang=he]');
  await expect(words).toHaveText(['אנפה', 'היא', 'את']);
  const lefts = await words.evaluateAll((all) => all.map((word) => word.getBoundingClientRect().left));
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
}

test('an image is crisp and mirrors, and labels are read in the order of their tiles', async ({ page }) => {
  await openPack(page, SOURCE, 'one');
  await expect(page.getByTestId('announcer').locator('[lang=he]')).toHaveText('אנפה');
  await expectOwnLook(page);
  await page.getByRole('button', { name: 'Glossary' }).click();
  await page.getByRole('searchbox').fill('היא');
  await expect(page.getByRole('list', { name: 'Found' })).toContainText('(IS)');
});

test('a link and an exported page keep the look', async ({ page }) => {
  const exported = test.info().outputPath('moor.html');
  await miau('export', PACK, '-o', exported);
  const pack = await readPack(test.info().outputPath('moor.json'));
  await page.goto(`./#/shared/${writeLink(pack, pack.proofs[0])}`);
  await expect(page.getByText('Version 1.2 · CC-BY-4.0')).toBeAttached();
  await expectOwnLook(page);
  await page.goto(`${pathToFileURL(exported).href}#/play/moor/one`);
  await expectOwnLook(page);
});

test('two versions of a pack say which they are', async ({ page }) => {
  for (const source of [SOURCE, SOURCE.replace('"1.2"', '"1.3"')]) {
    await page.goto('./#/');
    await chooseFile(page.getByRole('button', { name: /^Add a/ }), 'moor.cjs', source);
    await expect(page.getByText('Version 1.2 · CC-BY-4.0')).toBeVisible();
  }
  await expect(page.getByRole('dialog')).toContainText('Version 1.3');
  await page.getByRole('button', { name: 'Replace' }).click();
  await expect(page.getByText('was updated from version 1.2 to 1.3.')).toBeVisible();
});

test('miau render draws the key of a label that no font has, and says so', async () => {
  const draw = async (labels: object): Promise<[string, Buffer]> => {
    const picture = test.info().outputPath('moor.png');
    return [
      await miau(
        'render',
        { ...PACK, palette: { HERON: { image: HERON } }, labels },
        '--proof',
        'one',
        '-o',
        picture,
      ),
      await readFile(picture),
    ];
  };
  const [, plain] = await draw({});
  const [silence, labelled] = await draw({ IS: 'KÖNNTE' });
  // Unicode keeps this one unassigned for good.
  const [note, fallback] = await draw({ IS: '\uFDD0' });
  expect([silence, labelled.equals(plain), fallback.equals(plain)]).toEqual(['', false, true]);
  expect(note).toContain('No font on this machine can draw the label of IS');
});
