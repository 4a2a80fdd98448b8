import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';

const ROOT = resolve(import.meta.dirname, '..');
const run = (command, args, cwd) => promisify(execFile)(command, args, { cwd, maxBuffer: 1e8 });

let folder;
test.beforeAll(() => (folder = mkdtempSync(join(tmpdir(), 'miau-install-'))));
test.afterAll(() => rmSync(folder, { recursive: true }));

const SOURCES = {
  async 'a tarball'() {
    await run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], ROOT);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  // This installs the last commit, which npm builds through `prepare`.
  'a git URL': () => `git+${pathToFileURL(ROOT).href}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it checks a mod and serves the game`, async ({ page }) => {
    test.setTimeout(240_000);
    const project = join(folder, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    await run('npm', ['install', '--prefer-offline', '--no-audit', await source()], project);

    const miau = join(project, 'node_modules/.bin/miau');
    await run(miau, ['new', 'mine.cjs'], project);
    const { proofs } = JSON.parse((await run(miau, ['check', 'mine.cjs', '--json'], project)).stdout);
    expect(proofs[0].solution).toBe('wins');
    await run(miau, ['render', 'mine.cjs', '--proof', proofs[0].id, '-o', 'mine.png'], project);

    const server = spawn(miau, ['play', 'mine.cjs', '--port', '0', '--no-open'], { cwd: project });
    try {
      const [address] = /http:\S+/.exec(String((await once(server.stdout, 'data'))[0]));
      const [, id] = /id: '(.+)'/.exec(readFileSync(join(project, 'mine.cjs'), 'utf8'));
      await page.goto(`${address}#/play/${id}/${proofs[0].id}`);
      await expect(page.getByTestId('board')).toHaveAttribute('aria-busy', 'false');
    } finally {
      server.kill();
    }
  });
}
