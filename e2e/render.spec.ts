import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { dist } from '../scripts/dist.ts';

const PACK = {
  id: 'pictures',
  title: 'Pictures',
  palette: { MIAU: '🐈' },
  proofs: [{ id: 'walk', title: 'Walk', board: ['MIAU IS YOU', '. miau .', '. . .'] }],
};

async function render(moves, name) {
  const [file, picture] = [test.info().outputPath('pack.json'), test.info().outputPath(name)];
  writeFileSync(file, JSON.stringify(PACK));
  const args = ['render', file, '--proof', 'walk', '--moves', moves, '-o', picture];
  await promisify(execFile)(process.execPath, [join(dist, 'node/cli.js'), ...args]);
  return readFileSync(picture);
}

/** Decodes the last frame in the browser, and gives the brightness of each pixel of the middle cell. */
async function middleCell(page, bytes, type) {
  // ImageDecoder exists only in a secure context, which a file is.
  await page.goto(`file://${test.info().outputPath('pack.json')}`);
  return page.evaluate(
    async ([data, type]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(data), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = decoder.tracks.selectedTrack.frameCount;
      const { image } = await decoder.decode({ frameIndex: frames - 1 });
      const size = 32;
      const context = new OffscreenCanvas(size, size).getContext('2d');
      const side = image.displayWidth / 4.2;
      context.drawImage(image, side * 1.6, side * 1.6, side, side, 0, 0, size, size);
      const reds = context.getImageData(0, 0, size, size).data.filter((_, at) => at % 4 === 0);
      return {
        frames,
        rows: Array.from({ length: size }, (_, y) => Array.from(reds.slice(y * size, (y + 1) * size))),
      };
    },
    [[...bytes], type],
  );
}

const difference = (a, b) =>
  a.flat().reduce((sum, value, at) => sum + Math.abs(value - b.flat()[at]), 0) / a.flat().length;
const flipped = (rows) => rows.map((row) => row.toReversed());

for (const format of ['png', 'gif']) {
  test(`miau render draws the cat facing the way it went, in a ${format}`, async ({ page }) => {
    const draw = async (moves) =>
      middleCell(page, await render(moves, `${moves}.${format}`), `image/${format}`);
    const [left, right, undone] = [await draw('RL'), await draw('LR'), await draw('RZ')];
    expect(difference(left.rows, right.rows)).toBeGreaterThan(25);
    expect(difference(flipped(left.rows), right.rows)).toBeLessThan(12);
    expect(difference(left.rows, undone.rows)).toBeLessThan(4);
    expect(left.frames > 1).toBe(format === 'gif');
  });
}

test('miau render refuses other kinds of file and endless GIFs', async () => {
  await expect(render('R', 'pack.json')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/\.png or \.gif/),
  });
  await expect(render('W1001', 'long.gif')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/at most 1000 moves/),
  });
});

test('the memory that a GIF takes does not grow with its moves', async () => {
  const board = ['MIAU IS YOU miau', ...Array(14).fill('. . . .')].map((row) => row + ' .'.repeat(11));
  const [file, picture] = [test.info().outputPath('wide.json'), test.info().outputPath('long.gif')];
  writeFileSync(file, JSON.stringify({ ...PACK, proofs: [{ id: 'wide', title: 'Wide', board }] }));
  const report =
    'data:text/javascript,process.on("exit",()=>console.log(String(process.resourceUsage().maxRSS)))';
  const args = ['render', file, '--proof', 'wide', '--moves', 'RL'.repeat(20), '-o', picture];
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    report,
    join(dist, 'node/cli.js'),
    ...args,
  ]);
  // In kilobytes. These frames, if they were all kept, would take over 400 MB.
  expect(Number(stdout.trim().split('\n').at(-1))).toBeLessThan(350_000);
});
