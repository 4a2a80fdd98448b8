import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isNeeded, isSupportedNode } from './requirements.js';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])('Node %s is accepted', (version) => {
  expect(isSupportedNode(version)).toBe(true);
});

test.each(['18.20.8', '20.18.3', '21.0.0', '21.7.3', '22.0.0', '22.11.0'])(
  'Node %s is refused',
  (version) => {
    const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const args = ['--import', `data:text/javascript,${pretend}`, 'scripts/set-up.js', '--no-install'];
    expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: `MIAU needs Node 20.19 or a later 20, or Node 22.12 or later. This is ${version}.\n`,
    });
  },
);

test('`prepare` builds only when the build is missing or out of date', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'miau-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const folder of ['src', 'packs', 'licenses', 'dist/node', 'dist/web'])
    mkdirSync(join(cwd, folder), { recursive: true });
  for (const file of ['scripts/set-up.js', 'scripts/requirements.js']) cpSync(file, join(cwd, file));
  const { prepare } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
  const scripts = { build: 'echo BUILDING' };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ type: 'module', scripts }));
  const run = () => execSync(prepare, { cwd, encoding: 'utf8' });
  const buildAt = (seconds: number) => {
    for (const file of ['dist/node/cli.js', 'dist/web/index.html', 'dist/web/sw.js']) {
      writeFileSync(join(cwd, file), '');
      utimesSync(join(cwd, file), seconds, seconds);
    }
  };
  expect(run()).toContain('BUILDING');
  buildAt(Date.now() / 1000 + 60);
  expect(run()).toBe('');
  buildAt(Date.now() / 1000 - 60);
  expect(run()).toContain('BUILDING');
}, 30_000);

test('the package asks for the Node that its bundler needs', () => {
  const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(engines.node).toBe(packages['node_modules/vite'].engines.node);
});

test.each([
  [{ os: 'linux', cpu: 'arm64', libc: 'glibc' }, 'linux-arm64-gnu'],
  [{ os: 'linux', cpu: 'x64', libc: 'musl' }, 'linux-x64-musl'],
  [{ os: 'darwin', cpu: 'arm64' }, 'darwin-arm64'],
  [{ os: 'win32', cpu: 'x64' }, 'win32-x64-msvc'],
])('an install on %o is whole only with the bundler’s code for %s', (system, name) => {
  const prefix = 'node_modules/@rolldown/binding-';
  const needed = Object.keys(packages).filter(
    (key) => key.startsWith(prefix) && isNeeded(packages[key], system),
  );
  expect(needed).toEqual([prefix + name]);
});

test('Git checks text out with LF where its default is CRLF', () => {
  const args = ['-c', 'core.autocrlf=true', 'cat-file', '--filters', 'HEAD:package.json'];
  expect(execFileSync('git', args, { encoding: 'utf8' })).not.toContain('\r');
});
