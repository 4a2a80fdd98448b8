import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { findOnPath } from './debian.ts';

/** The headless shell comes first: without a browser's own interface to start, the tests take far less time. */
const COMMANDS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

/** The one that MIAU_CHROMIUM names, else one on PATH, else Playwright's own download. */
export function findChromium(): string | undefined {
  const named = process.env['MIAU_CHROMIUM'];
  if (named) {
    if (!existsSync(named)) throw new Error(`MIAU_CHROMIUM names ${named}, which does not exist.`);
    return named;
  }
  return [...COMMANDS.map(findOnPath), chromium.executablePath()].find((path) => path && existsSync(path));
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    // Playwright's own flags already turn off background networking, sync and component updates.
    args: ['--disable-gpu', '--disable-quic'],
  };
}
