import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { mappedData, mappedPack } from '../src/pack/testing/mapped-pack.ts';
import { asFirstFound } from '../src/pack/world/world.ts';
import { Session } from '../src/play/session.ts';
import { formatBackup } from '../src/save/backup.ts';
import { makeWins } from '../src/save/win.ts';
import { buildScene } from '../src/scene/scene.ts';
import { BoardPixels } from './board-pixels.ts';
import { STILL_LIFE } from './support/garden.ts';
import { mockGamepad } from './support/gamepad.ts';
import {
  chooseFile,
  expect,
  openPack,
  openProof,
  pressMoves,
  readBundledPack,
  test,
} from './support/index.ts';

// The island `far` can be reached only by riding on what `stone` becomes.
const MAPS = {
  map: `
    MIAU    IS    SELECT .               ROCK   IS MOVE
    @a+miau ~line @gem   ~line:bonuses=1 @stone .  .
    .       .     .      .               .      .  @far:open+@b:open`,
};
const PROOFS = {
  gem: {
    board: 'MIAU IS YOU / STAR IS BONUS / FLAG IS WIN / miau star flag',
    solution: 'RLRR',
    outro: 'It <b>shines</b>.',
  },
  stone: 'MIAU IS YOU / miau LEVEL . IS ROCK',
  far: 'MIAU IS YOU / miau',
};
const SOURCE = `module.exports = ${JSON.stringify({ ...mappedData(MAPS, PROOFS), ...STILL_LIFE })};`;
const pack = mappedPack(MAPS, PROOFS);
const scene = buildScene(new Session(pack, asFirstFound(pack, 'map')!));

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const card = (page: Page) => page.getByRole('status');

async function press(page: Page, key: string, leadsTo: string): Promise<void> {
  await page.keyboard.press(key);
  await expect(title(page)).toHaveText(leadsTo);
}

async function pixels(page: Page): Promise<BoardPixels> {
  await expect(page.getByTestId('board')).toHaveAttribute('aria-busy', 'false');
  return BoardPixels.read(page, scene);
}

async function pointAt(page: Page, x: number, y = 1): Promise<{ position: { x: number; y: number } }> {
  const { left, top, size } = (await pixels(page)).cellBox({ x, y });
  return { position: { x: left + size / 2, y: top + size / 2 } };
}

async function expectCat(page: Page, x: number, pose: string): Promise<void> {
  await expect.poll(async () => (await pixels(page)).pose({ x, y: 1 })).toBe(pose);
}

test('a win, a path, a bonus, a gate and a changed level are all kept', async ({ page, newProfile }) => {
  const { url } = await openPack(page, SOURCE, 'map');
  const path = async () => (await pixels(page)).crop((await pixels(page)).cellBox({ x: 1, y: 1 }));
  const bare = await path();

  await test.step('a win opens a path, and Enter leads along it', async () => {
    await press(page, 'Space', 'A');
    await pressMoves(page, 'R');
    await press(page, 'Enter', 'MAP');
    await expect(card(page)).toContainText('Now open: “GEM”.');
    await expect.poll(path).not.toBe(bare);
    await press(page, 'Enter', 'GEM');
  });

  await test.step('a gate waits for the bonus', async () => {
    await page.getByRole('button', { name: 'Skip this proof' }).click();
    await expect(title(page)).toHaveText('MAP');
    await pressMoves(page, 'R');
    await expect(page.getByText('This gate needs 1 bonus').first()).toBeVisible();
    await press(page, 'Space', 'GEM');
    await pressMoves(page, 'RR');
    await expect(page.getByRole('img', { name: 'Bonus found' })).toBeVisible();
    await expect(card(page)).toContainText('It <b>shines</b>.');
    await press(page, 'Enter', 'MAP');
    await pressMoves(page, 'RR');
    await press(page, 'Enter', 'STONE');
  });

  await test.step('a level becomes a rock, which carries the cat to the island', async () => {
    await pressMoves(page, 'R');
    await expect(card(page)).toContainText('The level became ROCK');
    await press(page, 'Enter', 'MAP');
    await expect(card(page)).toContainText('“STONE” became ROCK.');
    await pressMoves(page, 'DD');
    await expect(card(page).getByRole('heading')).toHaveText('FAR and B');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').getByRole('button', { name: 'FAR' }).click();
    await expect(title(page)).toHaveText('FAR');
  });

  const expectKept = async (tab: Page) => {
    await tab.goto(`${url}#/list/test`);
    await expect(tab.getByText('2 of 5 solved, 1 bonus')).toBeVisible();
    await expect(tab.getByText('“STONE” became ROCK.')).toBeVisible();
  };

  await test.step('a reload keeps it all, and so does a backup', async () => {
    const otherTab = await page.context().newPage();
    await expectKept(otherTab);
    await otherTab.close();
    await page.reload();
    await expectKept(page);
    await page.getByRole('button', { name: 'Settings' }).click();
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save backup' }).click(),
    ]);
    await page.keyboard.press('Escape');
    const elsewhere = await newProfile();
    await elsewhere.goto(url);
    await elsewhere.getByRole('button', { name: 'Settings' }).click();
    await chooseFile(
      elsewhere.getByRole('button', { name: 'Import' }),
      'backup.json',
      await readFile(await saved.path(), 'utf8'),
    );
    await expect(elsewhere.getByText(/2 discoveries/)).toBeVisible();
    await expectKept(elsewhere);
  });

  await test.step('the level can be turned back', async () => {
    await press(page, 'l', 'MAP');
    await page.getByRole('button', { name: 'Turn back…' }).click();
    await page.getByRole('button', { name: 'Turn STONE back' }).click();
    await expect(card(page)).toContainText('“STONE” is itself again.');
  });
});

test('the cat faces the way it went on a map, and comes out of a proof as it went in', async ({ page }) => {
  await openPack(page, SOURCE, 'a');
  await pressMoves(page, 'R');
  await press(page, 'Enter', 'MAP');
  await expectCat(page, 0, 'native');
  await pressMoves(page, 'R');
  await expectCat(page, 1, 'mirrored');
  await pressMoves(page, 'RL');
  await expectCat(page, 1, 'native');
  await pressMoves(page, 'R');
  await press(page, 'Enter', 'GEM');
  await press(page, 'Escape', 'MAP');
  await expectCat(page, 2, 'mirrored');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a tap goes to an open icon, and to none that no path leads to', async ({ page }) => {
    await openPack(page, SOURCE, 'a');
    await pressMoves(page, 'R');
    await page.getByRole('link', { name: 'To the map' }).last().tap();
    await page.getByTestId('board').tap(await pointAt(page, 6, 2));
    await expect(card(page)).toContainText('No path leads there yet.');
    await page.getByTestId('board').tap(await pointAt(page, 2));
    await expect(title(page)).toHaveText('GEM');
    await press(page, 'Escape', 'MAP');
    await page.getByTestId('board').click(await pointAt(page, 0));
    await expect(title(page)).toHaveText('A');
  });
});

test('a gamepad walks a map, goes in and comes out', async ({ page }) => {
  await page.clock.install();
  const pad = await mockGamepad(page);
  await openProof(page, 'core', 'garden');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await pad.connect();
  await pad.tap('up', 'right', 'right', 'A');
  await expect(title(page)).toHaveText('Finish the Sentence');
  await pad.tap('Back');
  await expect(title(page)).toHaveText('The Garden');
});

test('Enter alone leads a player through Core’s first map and on into the next', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { proofs } = await readBundledPack('core');
  await page.goto('./');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  const inGarden = proofs.filter(({ chapter }) => chapter === 'The Garden');
  for (const proof of inGarden) {
    if (proof !== proofs[0]) await page.keyboard.press('Enter');
    await expect(title(page)).toHaveText(proof.title);
    await pressMoves(page, proof.solution!);
    await expect(card(page)).toContainText('That matches the best known.');
    await press(page, 'Enter', 'The Garden');
  }
  for (const next of ['The Way Home', 'The Pond', proofs[inGarden.length].title])
    await press(page, 'Enter', next);
});

test('wins stored before there were maps open their paths, and Continue leads to their map', async ({
  page,
}) => {
  const { proofs } = await readBundledPack('core');
  const released = [...proofs.slice(0, 6).map(({ id }) => id), 'blossom-time', 'wet-paws', 'thaw'];
  const wins = proofs
    .filter(({ id }) => released.includes(id))
    .map((proof) => [
      `wins/bundled/core/${proof.id}`,
      { format: 1, best: makeWins(proof, proof.solution!).best },
    ]);
  await page.goto('./');
  await page.getByRole('button', { name: 'Settings' }).click();
  await chooseFile(
    page.getByRole('button', { name: 'Import' }),
    'backup.json',
    formatBackup(new Map(wins as [string, object][])),
  );
  await expect(page.getByText('Imported 9 wins.')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(title(page)).toHaveText('The Pond');
  await press(page, 'Enter', 'Heavy Words');
});

const sourceOf = (...boards: Parameters<typeof mappedData>): string =>
  `module.exports = ${JSON.stringify(mappedData(...boards))};`;

test('a map that is a puzzle can be skipped, and its win stays on show', async ({ page }) => {
  const maps = {
    map: 'cursor+@puzzle @a',
    puzzle: 'MIAU IS YOU / FLAG IS WIN / miau flag ~line:open:maps=1',
  };
  await openPack(page, sourceOf(maps), 'puzzle');
  await page.getByRole('button', { name: 'Skip this map' }).click();
  await expect(card(page)).toContainText('Now open: “A”.');
  await press(page, 'Space', 'PUZZLE');
  await pressMoves(page, 'R');
  await expect(page.getByRole('button', { name: 'Skip this map' })).toBeHidden();
  await expect(card(page)).toContainText('Proved!');
});

test('a map that stores no solution offers its author’s hints or none, and no verdict', async ({ page }) => {
  const maps = { map: 'cursor+@isles', isles: { board: 'cursor+@a . @b:open', hints: ['Swim.'] } };
  await openPack(page, sourceOf(maps), 'isles');
  const hint = page.getByRole('button', { name: /^Hint/ });
  await expect(hint).toBeVisible();
  await expect(page.getByRole('button', { name: 'Can I still win?' })).toHaveCount(0);
  await press(page, 'Escape', 'MAP');
  await expect(hint).toHaveCount(0);
});

test('the card of a puzzle leaves a choice of icons, and gives way on the island', async ({ page }) => {
  const map = { board: 'cursor+@a+@b . @c:open', hints: ['Swim.'] };
  const { url } = await openPack(page, sourceOf({ map }), 'a');
  await pressMoves(page, 'R');
  await openProof(page, 'test', 'b', url);
  await pressMoves(page, 'R');
  await press(page, 'Enter', 'MAP');
  await expect(card(page).getByRole('heading')).toHaveText('No path leads to C');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await openProof(page, 'test', 'c', url);
  await press(page, 'Escape', 'MAP');
  await expect(card(page).getByRole('heading')).toHaveText('C');
});

test('an attempt that waited on an icon carries on without going in again', async ({ page }) => {
  const hall = 'ROCK IS MOVE / cursor @a:open . / rock . .';
  await openPack(page, sourceOf({ map: 'cursor+@hall' }, { hall }), 'hall');
  await pressMoves(page, 'R');
  await press(page, 'Space', 'A');
  await press(page, 'Escape', 'HALL');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(card(page).getByRole('heading')).toHaveText('A');
  await press(page, 'Escape', 'MAP');
});
