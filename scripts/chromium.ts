import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

/** The headless shell comes first: without a browser's own interface to start, the tests take far less time. */
const COMMANDS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

/** The one that MIAU_CHROMIUM names, else one on PATH, else Playwright's own download. */
export function findChromium(): string | undefined {
  const named = process.env['MIAU_CHROMIUM'];
  if (named) {
    if (!existsSync(named)) throw new Error(`MIAU_CHROMIUM names ${named}, which does not exist.`);
    return named;
  }
  const folders = (process.env['PATH'] ?? '').split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    // Playwright's own flags already turn off background networking, sync and component updates.
    args: ['--disable-gpu', '--disable-quic'],
  };
}
