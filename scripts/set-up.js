// Runs before anything is installed, so it is plain JavaScript and imports only Node's own modules.
// Installs the dependencies and builds the game, each only when it is missing or out of date.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isNeeded, isSupportedNode } from './requirements.js';

const SOURCE_FOLDERS = ['src', 'packs', 'scripts', 'licenses'];

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function npm(command) {
  // On Windows npm is a .cmd file, which only a shell can start.
  const { status } = spawnSync(`npm ${command}`, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

function thisSystem() {
  const { platform: os, arch: cpu } = process;
  if (os !== 'linux') return { os, cpu };
  // Otherwise the report looks up the name of each open socket.
  process.report.excludeNetwork = true;
  return { os, cpu, libc: process.report.getReport().header.glibcVersionRuntime ? 'glibc' : 'musl' };
}

function isInstalled() {
  const system = thisSystem();
  return Object.entries(readJson('package-lock.json').packages).every(([folder, locked]) => {
    if (folder === '' || !isNeeded(locked, system)) return true;
    const manifest = join(folder, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === locked.version;
  });
}

function isBuilt() {
  // The service worker is written last, so a build that crashed has none.
  const outputs = ['dist/node/cli.js', 'dist/web/index.html', 'dist/web/sw.js'];
  if (!outputs.every((path) => existsSync(path))) return false;
  const builtAt = Math.min(...outputs.map((path) => statSync(path).mtimeMs));
  // Folders are listed too: deleting a file changes only its folder's time.
  const sources = [
    ...readdirSync('.').filter((name) => /\.(ts|json|html|md)$/.test(name)),
    ...SOURCE_FOLDERS.flatMap((folder) => [
      folder,
      ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
    ]),
  ];
  return sources.every((path) => statSync(path).mtimeMs < builtAt);
}

if (!isSupportedNode(process.versions.node)) {
  console.error(
    `MIAU needs Node 20.19 or a later 20, or Node 22.12 or later. This is ${process.versions.node}.`,
  );
  process.exit(1);
}
// `prepare` passes --no-install. The first `npx miau` in a clone runs it too, perhaps while the build is being served.
// Without --ignore-scripts, `prepare` would run in the middle of this install.
if (!process.argv.includes('--no-install') && !isInstalled()) {
  console.log('Installing the dependencies. This happens once, and can take a minute or two.');
  npm('ci --include=dev --ignore-scripts --no-audit --no-fund');
}
if (process.argv.includes('--rebuild') || !isBuilt()) npm('run build');
