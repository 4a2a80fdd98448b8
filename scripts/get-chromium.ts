import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium } from './chromium.ts';
import { installPackages } from './debian.ts';

function downloadWithPlaywright(): boolean {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  return (
    spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' }).status === 0
  );
}

if (!findChromium()) {
  console.log('The browser tests need Chromium. Downloading it with Playwright.');
  if (!downloadWithPlaywright() && process.platform === 'linux') {
    console.log("The download failed. Installing Debian's package instead.");
    installPackages('chromium-headless-shell');
  }
  if (!findChromium()) {
    console.error(
      'Could not get Chromium. Install it, then put it on PATH or set MIAU_CHROMIUM to its path.',
    );
    process.exitCode = 1;
  }
}
