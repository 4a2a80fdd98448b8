import type { Page } from '@playwright/test';
import { writeLink } from '../src/save/link.ts';
import { packWith } from './support/garden.ts';
import {
  expect,
  openPack,
  openProof,
  pressMoves,
  readBundledPack,
  servePack,
  test,
} from './support/index.ts';

const PARTS =
  '.top-bar, .stage, .intro, .hint-panel, .outcome, .note, .coach p, .rules, .tools, .history, .pad, .notice, .replay-controls, .replay-aside';

/** The parts of the screen that lie over another, or reach out of the window. */
function clashes(page: Page): Promise<string[]> {
  return page.locator(PARTS).evaluateAll((all) => {
    const parts = all
      .filter((part) => part.checkVisibility({ visibilityProperty: true }))
      .map((part) => ({ name: part.className || 'coach', box: part.getBoundingClientRect() }));
    return parts.flatMap(({ name, box: a }, index) => [
      ...(a.right > innerWidth || a.bottom > innerHeight ? [`${name} is cut off`] : []),
      ...parts
        .slice(0, index)
        .filter(
          ({ box: b }) =>
            Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1,
        )
        .map((other) => `${name} lies over ${other.name}`),
    ]);
  });
}

test.use({ hasTouch: true, reducedMotion: 'reduce', viewport: { width: 390, height: 664 } });

for (const [width, height] of [
  [390, 664],
  [390, 844],
  [844, 390],
  [1280, 800],
]) {
  test(`at ${width} by ${height} every rule shows, and nothing covers the board or a text`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const board = page.getByTestId('board');
    await openProof(page, 'core', 'first-steps');
    await expect(page.locator('.coach p')).toBeVisible();
    await expect(page.locator('.intro')).toBeVisible();
    expect(await clashes(page)).toEqual([]);
    const before = (await board.boundingBox())!;
    expect(Math.min(before.width, before.height)).toBeGreaterThan(325);
    await pressMoves(page, 'RR');
    await expect(page.locator('.note')).toContainText('Blocked');
    await expect(page.locator('.intro')).toBeVisible();
    expect(await board.boundingBox()).toEqual(before);
    await page.keyboard.press('h');
    await expect(page.locator('.hint-panel')).toBeVisible();
    expect(await clashes(page)).toEqual([]);

    await openProof(page, 'core', 'cat-and-mouse');
    await expect(page.locator('.rule')).toHaveCount(10);
    for (const rule of await page.locator('.rule').all()) await expect(rule).toBeInViewport({ ratio: 0.9 });

    const last = (await readBundledPack('core')).proofs.at(-1)!;
    await openProof(page, 'core', last.id);
    await pressMoves(page, last.solution!);
    await expect(page.getByText('The other end of Core')).toBeVisible();
    expect(await clashes(page)).toEqual([]);
  });
}

const STORY = 'The flag had been there all along, and the cat had known it from the start of the day.';
const TOLD = `module.exports = ${JSON.stringify({
  id: 'told',
  title: 'A Pack with a Title that Runs On and On, over Several Lines of Its Last Card',
  ending: STORY,
  proofs: ['first', 'last'].map((id) => ({
    id,
    title: id,
    hints: ['Walk to the flag.'],
    outro: STORY,
    board: ['MIAU IS YOU', 'FLAG IS WIN', 'miau flag .'],
  })),
})}`;

for (const [width, height] of [
  [1280, 800],
  [1024, 768],
  [720, 560],
  [600, 490],
  [390, 664],
  [844, 390],
]) {
  test(`at ${width} by ${height} a hint, an outro, an ending and a replay all have room`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const boxOf = async (selector: string) => (await page.locator(selector).boundingBox())!;
    const { url } = await openPack(page, TOLD, 'first');
    const before = await boxOf('.stage');
    expect((await boxOf('.tools')).height).toBeLessThan(100);
    await page.keyboard.press('h');
    expect((await boxOf('.hint-body')).width).toBeGreaterThan(200);
    if (width > 1000) expect(await boxOf('.stage')).toEqual(before);
    expect(await clashes(page)).toEqual([]);

    for (const proof of ['first', 'last']) {
      await openProof(page, 'told', proof, url);
      await pressMoves(page, 'R');
      expect((await boxOf('.ending')).width).toBeGreaterThan(200);
      if (proof === 'last') await page.locator('.parade').waitFor();
      expect(await clashes(page)).toEqual([]);
    }
    await page.locator('.outcome').getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('dialog')).toHaveCSS('text-align', 'start');

    const core = await readBundledPack('core');
    await page.goto(`./#/shared/${writeLink(core, core.proofs[0], ['R'])}`);
    await page.getByRole('button', { name: 'Play it yourself' }).waitFor();
    await expect(page.locator('.backdrop')).toBeVisible();
    expect((await boxOf('.stage')).width).toBeGreaterThan(width * 0.45);
    expect(await clashes(page)).toEqual([]);
  });
}

test('rules that do not fit are counted, and a notice takes room of its own', async ({ page }) => {
  const properties = ['RED', 'BLUE', 'PINK', 'SAD', 'BEST', 'SAFE', 'PUSH', 'STOP'].join(' AND ');
  const rows = ['ROCK', 'WALL', 'FLAG', 'WATER'].map((noun) => `${noun} IS ${properties}`);
  const served = await openPack(page, packWith(`MIAU IS YOU miau ${'. '.repeat(13)}`, ...rows), 'it');
  const last = page.locator('.rule').last();
  await expect(last).not.toBeInViewport();
  await expect(async () => {
    await page.getByRole('button', { name: /^\d+ more rules$/ }).tap();
    await expect(last).toBeInViewport({ timeout: 100 });
  }).toPass({ intervals: [0] });

  await served.save('module.exports = {');
  await expect(page.getByRole('alert')).toContainText('A pack needs mending');
  expect(await clashes(page)).toEqual([]);
});

test('on a phone on its side, a long hint leaves the rules in sight', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const board = ['MIAU IS YOU', 'FLAG IS WIN', 'ROCK IS PUSH', 'WALL IS STOP', 'KEY IS OPEN', 'miau . flag'];
  const proofs = [{ id: 'it', title: 'It', board, hints: ['Walk to the flag. '.repeat(20)] }];
  await openPack(page, `module.exports = ${JSON.stringify({ id: 'long', title: 'Long', proofs })}`, 'it');
  await page.keyboard.press('h');
  await expect(page.locator('.hint-panel')).toBeVisible();
  await expect(page.locator('.rule').last()).toBeInViewport({ ratio: 0.9 });
  expect(await clashes(page)).toEqual([]);
});

test("a pack's texts keep their line breaks", async ({ page }) => {
  const lines = (name: string): string => `\n  ${name} one\n  ${name} two\n`;
  const board = ['MIAU IS YOU', 'FLAG IS WIN', 'miau flag .'];
  const proofs = [{ id: 'it', title: 'It', board, intro: lines('intro'), hints: [lines('hint')] }];
  const pack = { id: 'verse', title: 'Verse', description: lines('about'), ending: lines('ending'), proofs };
  const expectLines = (name: string): Promise<void> =>
    expect.poll(() => page.getByText(`${name} one`).innerText()).toBe(`${name} one\n${name} two`);
  await page.goto((await servePack(page, `module.exports = ${JSON.stringify(pack)}`)).url);
  await expectLines('about');
  await page.getByRole('link', { name: /^Verse/ }).click();
  await expectLines('about');
  await page.keyboard.press('Enter');
  await expectLines('intro');
  await page.keyboard.press('h');
  await expectLines('hint');
  await pressMoves(page, 'R');
  await expectLines('ending');
});
