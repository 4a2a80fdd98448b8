import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { Cell } from '../src/engine/index.ts';
import type { Proof } from '../src/pack/types.ts';
import { Session } from '../src/play/session.ts';
import { objectsNamed, play, sessionOf } from '../src/play/testing/play.ts';
import { buildScene } from '../src/scene/scene.ts';
import { BOARDS, PALETTE } from '../src/scene/testing/facing-boards.ts';
import { BoardPixels, clearOfGlyph } from './board-pixels.ts';
import { STILL_LIFE } from './support/garden.ts';
import { expect, openPack, openProof, pressMoves, readPack, test } from './support/index.ts';

const CORE = 'packs/core.cjs';
const ONE_FRAME = 16;
const AT_REST = 60 * ONE_FRAME;

/** With this entry a cat that went right is drawn unmirrored, and all else is the same. */
const UNMIRRORED = { MIAU: { glyph: '🐈', faces: 'right' } };

/** Presses the keys, lets this much time pass, and gives the board's pixels. */
type Player = (moves: string, milliseconds?: number) => Promise<BoardPixels>;

test.beforeEach(({ page }) => page.clock.install());

async function playerOf(page: Page, session: Session): Promise<Player> {
  await expect(page.getByTestId('board')).toHaveAttribute('aria-busy', 'false');
  await expect(page.getByTestId('board')).toHaveAttribute('data-animation', 'loaded');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  // The fake clock draws on multiples of a frame. Starting on one makes two runs draw the same moments.
  await page.clock.runFor(ONE_FRAME - ((await page.evaluate(() => performance.now())) % ONE_FRAME));
  return async (moves, milliseconds = AT_REST) => {
    await pressMoves(page, moves);
    await page.clock.runFor(milliseconds);
    return BoardPixels.read(page, buildScene(session));
  };
}

async function open(page: Page, board: string, palette: object = PALETTE): Promise<Player> {
  const pack = {
    id: 'facing',
    title: 'Facing',
    ...STILL_LIFE,
    palette,
    proofs: [{ id: 'proof', title: 'Proof', board }],
  };
  await page.clock.resume();
  await openPack(page, `module.exports = ${JSON.stringify(pack)};`, 'proof');
  return playerOf(page, sessionOf(board, palette));
}

async function poseAfter(
  player: Player,
  moves: string,
  x: number,
  y: number,
  glyph?: string,
): Promise<string> {
  return (await player(moves)).pose({ x, y }, glyph);
}

async function expectOnlyTheCatMirrored(
  mirrored: BoardPixels,
  native: BoardPixels,
  cat: Cell,
): Promise<void> {
  expect(await mirrored.pose(cat)).toBe('mirrored');
  expect(await native.pose(cat)).toBe('native');
  expect(mirrored.view).toEqual(native.view);
  expect(mirrored.differences(native).filter(await clearOfGlyph(mirrored.glyphBox(cat)))).toEqual([]);
}

test('1. MIAU moving right is mirrored in a core proof, and nothing else is', async ({ page }) => {
  // Its place has life, which would differ between the two runs.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const core = await readPack(CORE);
  const catStepsClear = (proof: Proof): boolean =>
    buildScene(play(new Session(core, proof), 'R')).sprites.some(
      ({ mirrored, pose }) => mirrored && pose.scale === 1,
    );
  const proof = core.proofs.find(catStepsClear)!;
  const session = new Session(core, proof);
  await openProof(page, core.id, proof.id);
  const mirrored = await (await playerOf(page, session))('R');

  const changes = JSON.stringify({ id: 'unmirrored', palette: UNMIRRORED });
  const twin = `${await readFile(CORE, 'utf8')}
    module.exports = { ...module.exports, ...${changes},
      palette: { ...module.exports.palette, ...${changes}.palette } };`;
  await page.clock.resume();
  await openPack(page, twin, proof.id);
  const native = await (await playerOf(page, session))('R');

  await expectOnlyTheCatMirrored(mirrored, native, objectsNamed(play(session, 'R'), 'MIAU')[0]);
});

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 391, height: 844 } });

    test('1. MIAU moving right is mirrored in a pack that repeats it, and nothing else is', async ({
      page,
    }) => {
      const mirrored = await (await open(page, BOARDS.open, { MIAU: '🐈' }))('R');
      const native = await (await open(page, BOARDS.open, UNMIRRORED))('R');
      await expectOnlyTheCatMirrored(mirrored, native, { x: 2, y: 2 });

      const { width } = (await page.getByTestId('board').boundingBox())!;
      expect(Math.abs(native.view.width - width * deviceScaleFactor)).toBeLessThanOrEqual(1);
    });
  });
}

test('2. moving left again draws the native glyph', async ({ page }) => {
  const player = await open(page, BOARDS.open);
  const start = await player('');
  expect(await poseAfter(player, 'R', 2, 2)).toBe('mirrored');
  const back = await player('L');
  expect(await back.pose({ x: 1, y: 2 })).toBe('native');
  expect(back.differences(start)).toEqual([]);
});

test('3. pushed right it faces right, and a blocked push or step leaves it as it was', async ({ page }) => {
  expect(await poseAfter(await open(page, BOARDS.pushed), 'R', 2, 2)).toBe('mirrored');
  expect(await poseAfter(await open(page, BOARDS.pushBlocked), 'R', 1, 2)).toBe('native');
  const player = await open(page, BOARDS.stepBlocked);
  expect(await poseAfter(player, 'R', 1, 1)).toBe('native');
  expect(await poseAfter(player, 'DRDL', 2, 3)).toBe('mirrored');
});

test('4. pushed one way and walking back in one turn, it faces the way it walked', async ({ page }) => {
  expect(await poseAfter(await open(page, BOARDS.pushedRightWalksLeft), 'R', 1, 3)).toBe('native');
  expect(await poseAfter(await open(page, BOARDS.pushedLeftWalksRight), 'L', 3, 3)).toBe('mirrored');
});

test('5. moving up or down, or waiting, keeps it facing right', async ({ page }) => {
  const player = await open(page, BOARDS.open);
  expect(await poseAfter(player, 'RU', 2, 1)).toBe('mirrored');
  expect(await poseAfter(player, 'DD', 2, 3)).toBe('mirrored');
  expect(await poseAfter(player, 'W', 2, 3)).toBe('mirrored');
});

test('6. a transformation keeps the facing, also through a noun without a direction', async ({ page }) => {
  const player = await open(page, BOARDS.transformed);
  expect(await poseAfter(player, 'R', 1, 3, '🪨')).toBe('native');
  expect(await poseAfter(player, 'W', 1, 3)).toBe('mirrored');
});

test('7. a glyph that faces right mirrors going left, and plain glyphs never mirror', async ({ page }) => {
  const player = await open(page, BOARDS.others);
  const start = await player('');
  for (const [moves, x, ship] of [
    ['LL', 0, 'mirrored'],
    ['RRRR', 4, 'native'],
  ] as const) {
    const board = await player(moves);
    expect(await board.pose({ x, y: 3 }, '🚀')).toBe(ship);
    expect(await board.pose({ x, y: 4 }, '🐕')).toBe('native');
    // The fox is so nearly symmetrical that only its exact pixels can tell.
    expect(['native', 'both']).toContain(await board.pose({ x, y: 5 }, '🦊'));
    expect(board.crop(board.glyphBox({ x, y: 5 }))).toBe(start.crop(start.glyphBox({ x: 2, y: 5 })));
  }
});

test("8. undo restores each ID's facing, and reset and load give the native pose", async ({ page }) => {
  const player = await open(page, BOARDS.twoCats);
  const start = await player('');
  const apart = await player('R');
  expect([await apart.pose({ x: 1, y: 2 }), await apart.pose({ x: 2, y: 3 })]).toEqual([
    'native',
    'mirrored',
  ]);
  expect(await poseAfter(player, 'L', 1, 3)).toBe('native');
  expect((await player('Z')).differences(apart)).toEqual([]);
  expect(await poseAfter(player, 'R', 3, 3)).toBe('neither');
  expect((await player('Z')).differences(apart)).toEqual([]);
  expect((await player('X')).differences(start)).toEqual([]);

  expect(await poseAfter(player, 'R', 2, 3)).toBe('mirrored');
  await page.clock.resume();
  await page.reload();
  const reloaded = await playerOf(page, sessionOf(BOARDS.twoCats));
  expect((await reloaded('')).differences(start)).toEqual([]);
});

test('9. with reduced motion the direction shows on the first frame, with no squash', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const player = await open(page, BOARDS.open);
  const first = await player('R', ONE_FRAME);
  expect(await first.pose({ x: 2, y: 2 })).toBe('mirrored');
  expect(first.differences(await player(''))).toEqual([]);
});

test('9. without reduced motion, only the glyph squashes', async ({ page }) => {
  const fur = ([red, green, blue]: Uint8ClampedArray): boolean => red > 200 && green > 120 && blue < 70;
  const player = await open(page, BOARDS.open);
  const turning = await player('R', ONE_FRAME);
  const [squashed, whole] = [turning.extent(fur, 2), (await player('')).extent(fur, 2)];
  expect(squashed.width).toBeLessThan(0.8 * whole.width);
  expect(Math.abs(squashed.height - whole.height)).toBeLessThanOrEqual(2);

  // A cat that makes the same step without turning has the same cell, mark, shadow and text.
  const walking = await (await open(page, BOARDS.open, UNMIRRORED))('R', ONE_FRAME);
  const differences = turning.differences(walking);
  const columns = new Set(differences.map(({ x }) => x));
  const { top, size } = turning.glyphBox({ x: 1, y: 2 });
  expect(Math.max(...columns) - Math.min(...columns)).toBeLessThan(size);
  expect(differences.filter(({ y }) => y < top || y >= top + size)).toEqual([]);
});
