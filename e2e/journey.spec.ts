import { execFile } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { dist } from '../scripts/dist.ts';
import { dropFiles, expect, pressMoves, readPack, test } from './support/index.ts';
import { startServer } from './support/server.ts';

test('from nothing to a pack that friends play', async ({ page, newProfile, server }, { outputDir }) => {
  // Three browsers' worth of work.
  test.slow();
  const file = join(outputDir, 'picnic.cjs');
  const miau = (...args: string[]) =>
    promisify(execFile)(process.execPath, [join(dist, 'node', 'cli.js'), ...args]);

  await mkdir(outputDir, { recursive: true });
  await miau('new', file);
  const [starter] = (await readPack(file)).proofs;
  const solution = starter.solution!;
  const author = await startServer(file);
  page.once('close', () => author.stop());

  await test.step('the author edits the open proof, and mends a slip', async () => {
    await page.goto(author.url);
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(starter.title);
    const edited = (await readFile(file, 'utf8')).replace(`'${starter.title}'`, "'Lunch for two'");
    await writeFile(file, edited.replace(' STOP ', ' STPO '));
    await expect(page.getByRole('alert')).toContainText('did you mean STOP?');
    await expect(page.getByRole('alert').getByRole('mark')).toHaveText('STPO');
    await writeFile(file, edited);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lunch for two');
    await expect(page.getByRole('alert')).toBeHidden();
    expect((await miau('check', file)).stdout).toContain('1 of 1 stored solutions win');
  });

  await test.step('a friend wins it from a link, on a host that never saw the pack', async () => {
    await page.getByRole('button', { name: 'Share' }).click();
    const { hash } = new URL(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
    const friend = await newProfile();
    await friend.goto(server.url + hash);
    await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Lunch for two');
    await pressMoves(friend, solution);
    await expect(friend.getByText('Proved!')).toBeVisible();
  });

  await test.step('another drops the file on the game, and wins it', async () => {
    const friend = await newProfile();
    await friend.goto(server.url);
    await dropFiles(friend, file);
    await friend.getByRole('link', { name: 'Lunch for two' }).click();
    await pressMoves(friend, solution);
    await expect(friend.getByText('The end of Picnic')).toBeVisible();
  });
});
