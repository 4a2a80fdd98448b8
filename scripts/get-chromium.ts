import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium } from './chromium.ts';

function succeeds(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: 'inherit' }).status === 0;
}

function downloadWithPlaywright(): boolean {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  return succeeds(process.execPath, cli, 'install', '--no-shell', 'chromium');
}

function aptGet(...args: string[]): boolean {
  return process.getuid?.() === 0 ? succeeds('apt-get', ...args) : succeeds('sudo', 'apt-get', ...args);
}

if (!findChromium()) {
  console.log('The browser tests need Chromium. Downloading it with Playwright.');
  if (!downloadWithPlaywright() && process.platform === 'linux') {
    console.log("The download failed. Installing Debian's package instead.");
    aptGet('update');
    aptGet('install', '--yes', '--no-install-recommends', 'chromium-headless-shell');
  }
  if (!findChromium()) {
    console.error(
      'Could not get Chromium. Install it, then put it on PATH or set MIAU_CHROMIUM to its path.',
    );
    process.exitCode = 1;
  }
}
